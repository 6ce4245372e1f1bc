import { Tinypool } from "tinypool";
import * as tasks from "./workshop-tasks.ts";

/** The work that keeps a processor busy: checking, drawing and typesetting. */
export type Workshop = typeof tasks;

/** Runs the tasks in worker threads, so that none of them stalls the gateway. */
export function openWorkshop(): Workshop & { close(): Promise<void> } {
  // A worker thread cannot load TypeScript, so only the built program has threads.
  if (import.meta.url.endsWith(".ts")) return { ...tasks, close: async () => undefined };
  const filename = new URL("./workshop-tasks.js", import.meta.url).href;
  // Apart, so that a question never waits on another's pictures to be checked.
  const checking = new Tinypool({ filename, minThreads: 1, maxThreads: 2, idleTimeout: 60_000 });
  const drawing = new Tinypool({ filename, minThreads: 1, maxThreads: 1 });
  return {
    check: (input) => checking.run(input, { name: "check" }),
    drawFigure: (figure) => drawing.run(figure, { name: "drawFigure" }),
    drawMarks: (marked) => drawing.run(marked, { name: "drawMarks" }),
    typeset: (solution) => drawing.run(solution, { name: "typeset" }),
    close: async () => void (await Promise.all([checking.destroy(), drawing.destroy()])),
  };
}
