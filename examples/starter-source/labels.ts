import { along, distance, type Point } from "./construct.ts";

export const FONT_PX = 22;

export interface Label {
  text: string;
  centre: Point;
}

function halfSize(text: string): Point {
  // DejaVu Sans, in ems: digits and letters are about 0.64 wide and 0.73 tall; spaces and brackets are narrower.
  const ems = [...text].reduce(
    (sum, letter) => sum + (/[ ().°I]/.test(letter) ? 0.4 : /[+m]/.test(letter) ? 0.9 : 0.64),
    0,
  );
  return [(ems * FONT_PX) / 2, 0.38 * FONT_PX];
}

export function corners({ text, centre: [x, y] }: Label): Point[] {
  const [w, h] = halfSize(text);
  return [
    [x - w, y - h],
    [x + w, y - h],
    [x + w, y + h],
    [x - w, y + h],
    [x - w, y - h],
  ];
}

/** Points at most 2 px apart along a path: what a label must keep clear of. */
export function inkOf(path: readonly Point[]): Point[] {
  return path.flatMap((to, index) => {
    const from = path[index - 1] ?? to;
    const steps = Math.ceil(distance(from, to) / 2);
    return Array.from({ length: steps }, (_, step) => along(from, to, step / steps));
  });
}

/** The gap between a label's box and the nearest ink, in pixels. */
export function clearance({ text, centre }: Label, ink: readonly Point[]): number {
  const [w, h] = halfSize(text);
  const gap = ([x, y]: Point): number =>
    Math.hypot(Math.max(0, Math.abs(x - centre[0]) - w), Math.max(0, Math.abs(y - centre[1]) - h));
  return ink.reduce((least, point) => Math.min(least, gap(point)), Infinity);
}

/** The label at the first of these places that leaves a readable gap. */
export function place(text: string, places: readonly Point[], ink: readonly Point[]): Label {
  const centre = places.find((candidate) => clearance({ text, centre: candidate }, ink) >= 5);
  if (!centre) throw new Error(`There is no room for the label ${text}`);
  return { text, centre };
}
