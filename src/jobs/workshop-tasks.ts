import type { Figure } from "../geometry/figure.ts";
import type { CheckInput, CheckResult } from "../geometry/verdict.ts";
import type { Image } from "../images/image.ts";
import type { Solution } from "../render/typeset/solution.ts";
import type { Mark } from "../transcript/belief.ts";

// Each task loads its own code, so that a thread which only checks never holds the fonts or MathJax.

export interface Drawing {
  readonly png: Uint8Array;
  readonly alt: string;
}

export async function check(input: CheckInput): Promise<CheckResult> {
  return (await import("../geometry/index.ts")).check(input);
}

export async function drawFigure(figure: Figure): Promise<Drawing> {
  return (await import("../render/figure/index.ts")).drawFigure(figure);
}

export async function drawMarks({ image, marks }: { image: Image; marks: readonly Mark[] }): Promise<Drawing> {
  return (await import("../render/figure/marks.ts")).drawMarks(image, marks);
}

export async function typeset(solution: Solution): Promise<Drawing | null> {
  return (await import("../render/typeset/solution.ts")).typesetSolution(solution);
}
