import { expect, test } from "vitest";
import { exactForm } from "../../src/math/exact.ts";

test.each([
  [12, "12"],
  [-40 / 7, "−40/7"],
  [2 * Math.sqrt(3), "2√3"],
  [(25 * Math.PI) / 4, "25π/4"],
  [36 - 9 * Math.PI, "36 − 9π"],
  [(1 + Math.sqrt(5)) / 2, "(1 + √5)/2"],
  [10 / Math.PI, "10/π"],
])("%d is %s", (value, text) => {
  expect(exactForm(value)?.text).toBe(text);
});

test("a number with no short form is not given one by chance", () => {
  const values = Array.from({ length: 200 }, (_, i) => 17 * Math.sin(i + 1) ** 2);
  expect([...values, Number.NaN, Infinity].filter((value) => exactForm(value))).toEqual([]);
});
