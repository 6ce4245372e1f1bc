import type { Image } from "./image.ts";
import { encode, openImage, openPixels, readPixels, withinBudget } from "./pixels.ts";

const GUTTER = 16;
const SHEET_SIDE = 2048;
const GREY = 128;

/** Several pictures as one, in reading order with grey between them, for a server that takes only one. */
export function joinImages(images: readonly Image[]): Promise<Image> {
  const columns = Math.ceil(Math.sqrt(images.length));
  const rows = Math.ceil(images.length / columns);
  const most = Math.floor((SHEET_SIDE + GUTTER) / columns) - GUTTER;
  const sizes = images.map(({ width, height }) => {
    const scale = Math.min(1, most / Math.max(width, height));
    return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
  });
  const across = Math.max(...sizes.map(({ width }) => width)) + GUTTER;
  const down = Math.max(...sizes.map(({ height }) => height)) + GUTTER;
  const [width, height] = [columns * across - GUTTER, rows * down - GUTTER];

  return withinBudget(width * height, async () => {
    const layers = [];
    for (const [index, image] of images.entries()) {
      const { data, ...raw } = await readPixels(
        (await openImage(image.bytes)).resize({ ...sizes[index], fit: "fill" }),
      );
      const place = { left: (index % columns) * across, top: Math.floor(index / columns) * down };
      layers.push({ input: Buffer.from(data), raw, ...place });
    }
    const blank = await openPixels({ data: Buffer.alloc(width * height * 3, GREY), width, height, channels: 3 });
    return encode(await readPixels(blank.composite(layers).removeAlpha()), "image/png");
  });
}
