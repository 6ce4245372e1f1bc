import { createRequire } from "node:module";
import { type Font, openSync } from "fontkit";
import { z } from "zod";
import { type Box, place } from "./box.ts";

const require = createRequire(import.meta.url);
const SANS = "dejavu-fonts-ttf/ttf/DejaVuSans.ttf";
const BOLD = "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf";
const MATH = "dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf";
const CHINESE = "@fontsource-variable/noto-sans-sc";
/** Glyphs are set one by one from the left, which is wrong for scripts that join, reorder or run right to left. */
const DRAWABLE =
  /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Common}\p{sc=Inherited}]*$/u;

/** The Chinese font comes in a hundred slices, each with its ranges of characters. */
const SLICES = Object.entries(z.record(z.string(), z.string()).parse(require(`${CHINESE}/unicode.json`))).map(
  ([name, ranges]) => ({
    file: `${CHINESE}/files/noto-sans-sc-${name.replace(/[[\]]/g, "")}-wght-normal.woff2`,
    holds: new RegExp(`[${ranges.replace(/(?:U\+)?([\da-f]+),?/gi, "\\u{$1}")}]`, "u"),
  }),
);

const fonts = new Map<string, Font>();

/** Text as outlines from the bundled fonts, so that it looks the same everywhere. Null if a character has no glyph. */
export function drawText(text: string, size: number, bold = false): Box | null {
  if (!DRAWABLE.test(text)) return null;
  let svg = "";
  let width = 0;
  for (const char of text.normalize("NFC").replace(/\p{Cf}|\p{Variation_Selector}/gu, "")) {
    const font = fontFor(char, bold);
    if (!font) return null;
    const glyph = font.glyphForCodePoint(char.codePointAt(0) ?? 0);
    const scale = size / font.unitsPerEm;
    svg += place({ svg: `<path transform="scale(1 -1)" d="${glyph.path.toSVG()}"/>` }, width, 0, scale);
    width += glyph.advanceWidth * scale;
  }
  return { svg, width, ascent: size * 0.9, descent: size * 0.25 };
}

function fontFor(char: string, bold: boolean): Font | null {
  const slices = char > "\u2000" ? SLICES.filter(({ holds }) => holds.test(char)).map(({ file }) => file) : [];
  for (const file of [bold ? BOLD : SANS, SANS, ...slices, MATH]) {
    const font = open(file);
    if (font.hasGlyphForCodePoint(char.codePointAt(0) ?? 0)) return font;
  }
  return null;
}

function open(file: string): Font {
  const known = fonts.get(file);
  if (known) return known;
  const opened = openSync(require.resolve(file));
  if (!("unitsPerEm" in opened)) throw new Error(`${file} is a collection of fonts, not one font.`);
  // The variable font's default weight is a hairline.
  const font = file.startsWith(CHINESE) ? opened.getVariation({ wght: 400 }) : opened;
  fonts.set(file, font);
  return font;
}
