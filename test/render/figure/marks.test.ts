import sharp from "sharp";
import { expect, test } from "vitest";
import type { Image } from "../../../src/images/image.ts";
import { drawMarks } from "../../../src/render/figure/marks.ts";
import { GOAL, pixelsOf } from "./pixels.ts";

async function picture(width: number, height: number, shapes = "", paper = "#ddd"): Promise<Image> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${paper}"/>${shapes}</svg>`;
  return { bytes: await sharp(Buffer.from(svg)).removeAlpha().png().toBuffer(), mediaType: "image/png", width, height };
}

const mark = (name: string, x: number, y: number, invented = true) => ({ name, x, y, invented });
const square = (x: number, y: number, side: number): string =>
  `<rect x="${x - side / 2}" y="${y - side / 2}" width="${side}" height="${side}" fill="#0f0"/>`;

test("rings an invented point, leaves it in sight, and does not mark the student's own letters", async () => {
  const image = await picture(600, 400, square(150, 100, 6));
  const { png, alt } = await drawMarks(image, [mark("P", 0.25, 0.25), mark("A", 0.9, 0.9, false)]);
  const pixels = await pixelsOf(png);
  const [x = 0, y = 0] = pixels.where([0, 255, 0])[0] ?? [];
  const distances = pixels.where(GOAL).map(([px, py]) => Math.hypot(px - x, py - y));
  expect(Math.min(...distances)).toBeLessThan(15);
  expect(Math.max(...distances)).toBeLessThan(130);
  expect(pixels.opaque).toBe(true);
  expect(alt).toBe("Your picture, with the letters that I gave to its points: P at the top left.");
});

test.each([
  ["ink on paper", "#000", "#fff"],
  ["chalk on a board", "#fff", "#123"],
])("a letter keeps off what is written, in %s", async (_, ink, paper) => {
  const writing = Array.from(
    { length: 30 },
    (_, line) => `<rect x="300" y="${line * 14}" width="300" height="3" fill="${ink}"/>`,
  );
  const { png } = await drawMarks(await picture(600, 400, writing.join(""), paper), [mark("P", 0.5, 0.5)]);
  const { where, width } = await pixelsOf(png);
  expect(Math.max(...where(GOAL).map(([x]) => x))).toBeLessThan(width / 2 + 20);
});

test("a point at a corner, or beyond it, still has its whole letter", async () => {
  const image = await picture(500, 500);
  const area = async (x: number, y: number) =>
    (await pixelsOf((await drawMarks(image, [mark("P", x, y)])).png)).where(GOAL).length;
  const whole = await area(0.5, 0.5);
  expect(await area(0, 0)).toBeGreaterThan(whole * 0.9);
  expect(await area(1.2, 7)).toBeGreaterThan(whole * 0.9);
});

test("a small diagram on a page is enlarged", async () => {
  const image = await picture(1400, 1400, square(700, 700, 20));
  const { png } = await drawMarks(image, [mark("P", 0.5, 0.44), mark("Q", 0.44, 0.56), mark("R", 0.56, 0.56)]);
  expect((await pixelsOf(png)).where([0, 255, 0]).length).toBeGreaterThan(2 * 20 * 20);
});

test("takes a grey JPEG, a thin strip, markup for a name and a place that is no number", async () => {
  const strip = await picture(2000, 3);
  const grey: Image = {
    ...strip,
    bytes: await sharp(strip.bytes).toColourspace("b-w").jpeg().toBuffer(),
    mediaType: "image/jpeg",
  };
  const { png, alt } = await drawMarks(grey, [mark("</g><", 0.5, 0.5), mark("Q", Number.NaN, 0)]);
  expect((await pixelsOf(png)).where(GOAL).length).toBeGreaterThan(1000);
  expect(alt).toBe("Your picture, with the letters that I gave to its points: </g>< in the middle.");
});
