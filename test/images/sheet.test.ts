import { expect, test } from "vitest";
import { joinImages } from "../../src/images/sheet.ts";
import { asImage, colourAt, plain, quarters } from "../support/model-pictures.ts";

test("pictures are laid out in reading order, with grey between them", async () => {
  const sheet = await joinImages(await Promise.all([plain("red"), plain("green"), plain("blue")].map(asImage)));
  expect(await quarters(sheet)).toEqual(["red", "green", "blue", "grey"]);
  expect(await colourAt(sheet, 0.5, 0.25)).toBe("grey");
});

test("large pictures of different shapes are shrunk to fit 2,048 a side", async () => {
  const sheet = await joinImages(await Promise.all([plain("red", 2048, 900), plain("blue", 900, 2048)].map(asImage)));
  expect([sheet.width, sheet.height]).toEqual([2048, 1016]);
  expect([await colourAt(sheet, 0.4, 0.1), await colourAt(sheet, 0.6, 0.9)]).toEqual(["red", "blue"]);
});
