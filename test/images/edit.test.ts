import fc from "fast-check";
import { expect, test } from "vitest";
import { cropImage, scaleImage, turnImage } from "../../src/images/edit.ts";
import { asImage, quartered, quarters, UPRIGHT } from "../support/model-pictures.ts";

const image = await asImage(quartered());

test.for([
  ["a box", { left: 0.5, top: 0, right: 1, bottom: 0.5 }, "green"],
  ["a reversed box", { left: 0.5, top: 1, right: 0, bottom: 0.5 }, "blue"],
  ["a point", { left: 0.2, top: 0.2, right: 0.2, bottom: 0.2 }, "red"],
  ["a box outside the image", { left: 2, top: 2, right: 3, bottom: 3 }, "white"],
] as const)("%s gives an enlarged close-up of its place", async ([, box, colour]) => {
  const closeUp = await cropImage(image, box);
  expect(Math.max(closeUp.width, closeUp.height)).toBe(768);
  expect(await quarters(closeUp)).toEqual([colour, colour, colour, colour]);
});

test("any four numbers give a close-up, even of a strip", async () => {
  const strip = await asImage(quartered(512, 32));
  const side = fc.oneof(fc.double(), fc.double({ min: 0, max: 1 }), fc.constant(Number.NaN));
  const box = fc.record({ left: side, top: side, right: side, bottom: side });
  const property = fc.asyncProperty(box, async (box) => (await cropImage(strip, box)).width === 768);
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("a turn is clockwise", async () => {
  const turned = await turnImage(image, 90);
  expect([turned.width, await quarters(turned)]).toEqual([400, ["blue", "red", "white", "green"]]);
});

test("scaling keeps the shape", async () => {
  const half = await scaleImage(image, 0.5);
  expect([half.width, half.height, await quarters(half)]).toEqual([300, 200, UPRIGHT]);
});
