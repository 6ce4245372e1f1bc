import fc from "fast-check";
import { expect, test } from "vitest";
import { imageFormat } from "../../src/images/format.ts";

function withBrands(major: string, compatible: string): Buffer {
  const box = Buffer.from(`\0\0\0\0ftyp${major}\0\0\0\0${compatible}`);
  box.writeUInt32BE(box.length);
  return Buffer.concat([box, Buffer.from("avif in the next box is no brand")]);
}

test.for([
  ["heic", "mif1heic", "heic"],
  ["mif1", "heic", "heic"],
  ["avif", "mif1", "avif"],
  ["mif1", "mif1avif", "avif"],
  ["avis", "msf1", "avif"],
  ["qt  ", "qt  ", undefined],
  ["mp42", "isom", undefined],
] as const)("the brands %s and %s mean %s", ([major, compatible, format]) => {
  expect(imageFormat(withBrands(major, compatible))).toBe(format);
});

test("a RIFF file that is not WebP is no image", () => {
  expect(imageFormat(Buffer.from("RIFF\0\0\0\0WAVEfmt "))).toBeUndefined();
});

test("a few random bytes are no image", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 12 }), (bytes) => imageFormat(bytes) === undefined),
    { seed: 1 },
  );
});
