import sharp from "sharp";

export type Colour = readonly [red: number, green: number, blue: number];

export const GOAL: Colour = [0xb8, 0x3c, 0x00];
export const TINT: Colour = [0xff, 0xd9, 0xb8];

export async function pixelsOf(png: Uint8Array) {
  const { data, info } = await sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  /** Every pixel of exactly this colour. */
  function where([red, green, blue]: Colour): [number, number][] {
    const found: [number, number][] = [];
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) {
        found.push([(at / 4) % width, Math.floor(at / 4 / width)]);
      }
    }
    return found;
  }
  return { width, height, where, opaque: (await sharp(png).stats()).isOpaque };
}
