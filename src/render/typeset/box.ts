/** A piece of drawing with its origin at the left of its baseline. Sizes are in pixels. */
export interface Box {
  readonly svg: string;
  readonly width: number;
  readonly ascent: number;
  readonly descent: number;
}

/** A box that may start a new line. */
export interface Word extends Box {
  /** The space before it, dropped at the start of a line. */
  readonly gap: number;
}

export function place({ svg }: Pick<Box, "svg">, x: number, y: number, scale = 1): string {
  return `<g transform="translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${scale})">${svg}</g>`;
}

/** Words side by side, as one. */
export function join(words: readonly Word[]): Word {
  let width = 0;
  let svg = "";
  for (const [index, word] of words.entries()) {
    const x = index === 0 ? 0 : width + word.gap;
    svg += place(word, x, 0);
    width = x + word.width;
  }
  const ascent = Math.max(0, ...words.map((word) => word.ascent));
  const descent = Math.max(0, ...words.map((word) => word.descent));
  return { svg, width, ascent, descent, gap: words[0]?.gap ?? 0 };
}

export function scaled(word: Word, scale: number): Word {
  const { width, ascent, descent, gap } = word;
  return { svg: place(word, 0, 0, scale), width: width * scale, ascent: ascent * scale, descent: descent * scale, gap };
}
