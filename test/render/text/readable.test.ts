import { expect, test } from "vitest";
import { needsTypesetting, readable } from "../../../src/render/text/readable.ts";

test.each([
  ["### **Step 1:** use *both* `angles`\n\n---\n\n- first\n  - second", "Step 1: use both angles\n• first\n• second"],
  ["So:\n   \\[\n   - x = \\frac{1}{2}\n   \\].\nDone", "So:\n- x = 1/2.\nDone"],
  ["2*3*4 and 2**3 + 4**2 and a * b * c", "2*3*4 and 2**3 + 4**2 and a * b * c"],
  ["**Find \\(\\angle B\\)**: 所以**面积**为 $5$", "Find ∠B: 所以面积为 5"],
  ["\frac{1}{2} \times 4", "1/2 × 4"],
  ["\\\\(\\\\frac{PE}{AE}\\\\)", "PE/AE"],
  ["$\\begin{cases} x = 1 \\\\ y = 2 \\end{cases}$", "x = 1\ny = 2"],
  ["$\\begin{cases}x=1\\\\(y+1)=2\\end{cases}$", "x=1\n(y+1)=2"],
  ["a\u0000b\u202ec\r\nd", "abc\nd"],
])("makes %j readable", (text, plain) => {
  expect(readable(text)).toBe(plain);
});

test.each([
  ["∠C = 180° − 80°", false],
  ["$\\frac{1}{2} \\times 4\\sqrt{3}$", false],
  ["$\\sqrt{3^2 + 4^2}$", false],
  ["$\\frac{-b + \\sqrt{b^2 - 4ac}}{2a}$", true],
  ["$\\frac{x+1}{x-1}$", true],
  ["\\[\\begin{cases} x \\\\ y \\end{cases}\\]", true],
])("whether %s needs typesetting is %s", (text, needed) => {
  expect(needsTypesetting(text)).toBe(needed);
});
