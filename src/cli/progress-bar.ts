/** A log gets a line this often, where a terminal redraws its one line. */
const LOG_EVERY_MS = 15_000;
const DRAW_EVERY_MS = 100;

export interface ProgressBar {
  show(line: string): void;
  end(line?: string): void;
}

/** On standard error. */
export function progressBar(): ProgressBar {
  const { stderr } = process;
  let shownAt = stderr.isTTY ? 0 : Date.now();
  const draw = (line: string): void => {
    shownAt = Date.now();
    stderr.write(stderr.isTTY ? `\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K` : `${line}\n`);
  };
  return {
    show(line) {
      if (Date.now() - shownAt >= (stderr.isTTY ? DRAW_EVERY_MS : LOG_EVERY_MS)) draw(line);
    },
    end(line) {
      if (line !== undefined) draw(line);
      if (stderr.isTTY) stderr.write("\n");
    },
  };
}
