import type { Box, Image } from "./image.ts";
import { encode, openImage, readPixels, withinBudget } from "./pixels.ts";

/** The longer side of a close-up, in pixels. */
const CLOSE_UP_SIDE = 768;
/** Fewer pixels than this a side show no whole label. */
const LEAST_SIDE = 48;

/** An enlarged close-up. Boxes come from models, so one that is reversed, empty or outside the image is mended. */
export function cropImage(image: Image, box: Box): Promise<Image> {
  const [left, width] = span(box.left, box.right, image.width);
  const [top, height] = span(box.top, box.bottom, image.height);
  const side = Math.max(CLOSE_UP_SIDE, width, height);
  return withinBudget(image.width * image.height, async () => {
    const region = (await openImage(image.bytes)).extract({ left, top, width, height });
    return encode(await readPixels(region.resize(side, side, { fit: "inside" })), image.mediaType);
  });
}

/** Turns an image clockwise. */
export function turnImage(image: Image, degrees: 90 | 180 | 270): Promise<Image> {
  return withinBudget(image.width * image.height, async () =>
    encode(await readPixels((await openImage(image.bytes)).rotate(degrees)), image.mediaType),
  );
}

/** The first pixel and the length of the stretch between two fractions of `whole`. */
function span(from: number, to: number, whole: number): [number, number] {
  if (Number.isNaN(from) || Number.isNaN(to)) return [0, whole];
  const within = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
  const [a, b] = [within(from, 0, 1) * whole, within(to, 0, 1) * whole];
  const length = within(Math.round(Math.abs(b - a)), LEAST_SIDE, whole);
  return [within(Math.round((a + b - length) / 2), 0, whole - length), length];
}

/** The same picture with each side multiplied by `scale`. */
export function scaleImage(image: Image, scale: number): Promise<Image> {
  const side = Math.ceil(Math.max(image.width, image.height) * scale);
  return withinBudget(image.width * image.height, async () => {
    const scaled = (await openImage(image.bytes)).resize(side, side, { fit: "inside" });
    return encode(await readPixels(scaled), image.mediaType);
  });
}
