import sharp from "sharp";
import { expect, test } from "vitest";
import { typesetSolution } from "../../../src/render/typeset/solution.ts";

const typeset = (text: string, verified = false) => typesetSolution({ answer: "4", steps: [{ text, verified }] });

async function pixels(text: string, verified = false) {
  const picture = await typeset(text, verified);
  if (!picture) throw new Error(`Not drawn: ${text}`);
  const { data, info } = await sharp(picture.png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  let right = 0;
  let opaque = true;
  for (let at = 0; at < data.length; at += 4) {
    if ((data[at] ?? 0) < 100) right = Math.max(right, (at / 4) % info.width);
    opaque &&= data[at + 3] === 255;
  }
  return { data, width: info.width, height: info.height, right, opaque };
}

test("draws an opaque card, and says the same in its alt text", async () => {
  const text = "So \\(x = \\frac{8}{2}\\).";
  expect(await pixels(text)).toMatchObject({ width: 1080, opaque: true });
  expect((await typeset(text, true))?.alt).toBe("Typeset solution. Answer: 4. Step 1, verified: So x = 8/2.");
});

test("marks a verified step with a tick after it", async () => {
  expect((await pixels("A step of some length", true)).right).toBeGreaterThan(
    (await pixels("A step of some length")).right + 20,
  );
});

test.each([
  ["a formula", `\\[ S = ${"12 + ".repeat(40)}1 \\]`],
  ["prose", "many words ".repeat(20)],
  ["Chinese", "两直线平行，内错角相等。".repeat(8)],
  ["unspaced arithmetic", "12+".repeat(60)],
])("wraps %s inside the margins", async (_, text) => {
  const { height, right, width } = await pixels(text);
  expect(height).toBeGreaterThan((await pixels("x")).height + 150);
  expect(right).toBeLessThan(width - 30);
});

test.each([
  ["面", "积"],
  ["$\\frac{\\text{底}}{2}$", "$\\frac{\\text{高}}{2}$"],
  ["$5% + 1$", "$5% + 2$"],
])("draws %s unlike %s, so neither is a box or dropped", async (one, other) => {
  expect((await pixels(one)).data.equals((await pixels(other)).data)).toBe(false);
});

test.each([
  "$30\\degree$",
  "$a \\perpendicular b$",
  "<b> & </svg> $a < b > c$",
  "\\begin{align} a &= 1 \\\\ &= 2 \\end{align}",
  "$\\mathbb{R}$",
])("draws %s", async (text) => {
  expect(await typeset(text)).not.toBeNull();
});

test.each([
  ["unbalanced braces", "$\\frac{1}{2$"],
  ["an unknown command", "$\\nonsense x$"],
  ["a link", "$\\href{http://example.com}{x}$"],
  ["a definition", "$\\DeclareMathOperator{\\sin}{cos} 1$"],
  ["a script with no font", "삼각형"],
  ["right-to-left text", "مثلث"],
  ["a formula that cannot wrap", `$\\sqrt{${"12 + ".repeat(40)}1}$`],
  ["too many lines", "line\n".repeat(100)],
])("gives null for %s", async (_, text) => {
  expect(await typeset(text)).toBeNull();
});

test("solutions drawn at once do not disturb each other", async () => {
  const alone = await typeset("$\\sqrt{2}$");
  const [, together] = await Promise.all([typeset("$\\frac{1$"), typeset("$\\sqrt{2}$"), typeset("$\\mathcal{A}$")]);
  expect(Buffer.from(together?.png ?? []).equals(alone?.png ?? new Uint8Array(1))).toBe(true);
});

test("keeps alt text within Discord's limit", async () => {
  expect((await typeset("word ".repeat(250)))?.alt).toMatch(/^.{900,1023}…$/);
});

test("the alt text keeps the equations of a system apart", async () => {
  const text = "Solve:\\[\\begin{cases}x + y = 8\\\\ x = 3y\\end{cases}\\]";
  expect((await typesetSolution({ answer: "", steps: [{ text, verified: false }] }))?.alt).toContain(
    "Solve: x + y = 8; x = 3y",
  );
});
