import sharp, { type Sharp } from "sharp";
import type { Image } from "../../src/images/image.ts";

const COLOURS = {
  red: [255, 0, 0],
  green: [0, 128, 0],
  blue: [0, 0, 255],
  white: [255, 255, 255],
  grey: [128, 128, 128],
  black: [0, 0, 0],
} as const;
export type Colour = keyof typeof COLOURS;

/** SVG shapes on a transparent ground. */
export function drawing(width: number, height: number, shapes: string): Sharp {
  return sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`),
  );
}

/** The quarters of `quartered`, in reading order. */
export const UPRIGHT: readonly Colour[] = ["red", "green", "blue", "white"];

/** A picture in which any turn or mirroring shows. */
export function quartered(width = 600, height = 400): Sharp {
  const quarter = (fill: Colour, at: number): string =>
    `<rect x="${(at % 2) * 50}%" y="${(at >> 1) * 50}%" width="50%" height="50%" fill="${fill}"/>`;
  return drawing(width, height, UPRIGHT.map(quarter).join("")).removeAlpha();
}

export function plain(colour: Colour, width = 64, height = 64): Sharp {
  return sharp({ create: { width, height, channels: 3, background: colour } });
}

export async function asImage(picture: Sharp): Promise<Image> {
  const { data, info } = await picture.png().toBuffer({ resolveWithObject: true });
  return { bytes: data, mediaType: "image/png", width: info.width, height: info.height };
}

/** The nearest named colour at a point, given in fractions of the picture. */
export async function colourAt({ bytes }: Pick<Image, "bytes">, x: number, y: number): Promise<Colour> {
  const { data, info } = await sharp(bytes).raw().toBuffer({ resolveWithObject: true });
  const at = (Math.floor(y * info.height) * info.width + Math.floor(x * info.width)) * info.channels;
  const distance = (name: Colour): number =>
    Math.hypot(...COLOURS[name].map((value, i) => value - data.readUInt8(at + i)));
  return (Object.keys(COLOURS) as Colour[]).reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

export function quarters(image: Pick<Image, "bytes">): Promise<Colour[]> {
  return Promise.all([0, 1, 2, 3].map((at) => colourAt(image, 0.25 + (at % 2) / 2, 0.25 + (at >> 1) / 2)));
}
