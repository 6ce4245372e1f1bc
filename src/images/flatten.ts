import { openPixels, type Pixels, readPixels } from "./pixels.ts";

/** Brightness, of 255, above which a pixel cannot be made out on white. */
const PALE = 215;

/** Puts a transparent picture on white, or on black where its lines are white. */
export async function flatten(pixels: Pixels): Promise<Pixels> {
  if (pixels.channels !== 4) return pixels;
  const background = hasPaleLines(pixels) ? "black" : "white";
  return readPixels((await openPixels(pixels)).flatten({ background }));
}

/**
 * Only outlines against transparency count, since a white fill inside black lines is not ink. A pale outline with more
 * strokes inside it than its own length is the edge of a sheet of paper, such as a screenshot with round corners.
 */
function hasPaleLines({ data, width, height }: Pixels): boolean {
  const CLEAR = 0;
  const LIGHT = 1;
  const DARK = 2;
  // Clear is relative to the most solid pixel: faint lines, and thin ones once shrunk, are nowhere opaque.
  let solid = 0;
  for (let at = 3; at < data.length && solid < 255; at += 4) solid = Math.max(solid, data[at] ?? 0);
  const kind = (pixel: number): number => {
    const at = pixel * 4;
    if ((data[at + 3] ?? 0) <= solid / 4) return CLEAR;
    const brightness = 0.3 * (data[at] ?? 0) + 0.59 * (data[at + 1] ?? 0) + 0.11 * (data[at + 2] ?? 0);
    return brightness > PALE ? LIGHT : DARK;
  };

  let paleEdges = 0;
  let darkEdges = 0;
  const count = (a: number, b: number): void => {
    if (a === b) return;
    if (a === DARK || b === DARK) darkEdges++;
    else paleEdges++;
  };
  // Every other row and column is enough to meet each stroke.
  for (let y = 0; y < height - 1; y += 2) {
    for (let x = 0; x < width - 1; x++) count(kind(y * width + x), kind(y * width + x + 1));
  }
  for (let y = 0; y < height - 1; y++) {
    for (let x = 0; x < width - 1; x += 2) count(kind(y * width + x), kind((y + 1) * width + x));
  }
  return paleEdges > darkEdges;
}
