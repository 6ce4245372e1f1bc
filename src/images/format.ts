export type ImageFormat = "png" | "jpeg" | "webp" | "gif" | "avif" | "heic";

export const FORMAT_NAMES = "PNG, JPEG, WebP, GIF, AVIF or HEIC";

const HEIC_BRANDS = ["heic", "heix", "hevc", "hevx", "mif1", "msf1"];

/** Names and labels are often wrong, so only the bytes count. Nothing else may reach sharp, which also opens SVG. */
export function imageFormat(bytes: Uint8Array): ImageFormat | undefined {
  const head = Buffer.from(bytes.subarray(0, 256));
  const text = head.toString("latin1");
  if (text.startsWith("\x89PNG\r\n\x1a\n")) return "png";
  if (text.startsWith("\xff\xd8\xff")) return "jpeg";
  if (/^GIF8[79]a/.test(text)) return "gif";
  if (text.startsWith("RIFF") && text.startsWith("WEBP", 8)) return "webp";
  if (!text.startsWith("ftyp", 4)) return undefined;

  const brands: string[] = text.slice(8, head.readUInt32BE(0)).match(/.{4}/gs) ?? [];
  if (brands.includes("avif") || brands.includes("avis")) return "avif";
  return HEIC_BRANDS.includes(brands[0] ?? "") ? "heic" : undefined;
}
