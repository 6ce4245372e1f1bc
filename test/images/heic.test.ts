import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeHeic } from "../../src/images/heic.ts";

// The fixtures are `quartered` and a black line, encoded with libheif. The sideways one has an `irot` box and the
// same turn in EXIF, as phones write.
const bytes = readFileSync(new URL("fixtures/upright.heic", import.meta.url));

test("a picture at the limit is decoded to RGBA", async () => {
  expect((await decodeHeic(bytes, 600 * 400)).data).toHaveLength(600 * 400 * 4);
});

test("a picture over the limit gives its size, and is not decoded", async () => {
  expect(await decodeHeic(bytes, 600 * 400 - 1)).toEqual({ width: 600, height: 400 });
});
