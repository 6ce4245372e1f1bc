import { expect, test } from "vitest";
import { clusteredInterval, holm, pairedDifference, signTest, wilson } from "../../src/benchmark/statistics.ts";

test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
  [1, 29, 0.0061, 0.1718],
])("Wilson's interval for %i of %i is %f to %f", (right, size, low, high) => {
  expect(wilson(right / size, size)).toEqual({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

test("versions of a problem that succeed together are no more evidence than one", () => {
  const verdicts = Array.from({ length: 20 }, (_, index) => index < 8);
  const { low, high } = wilson(0.4, 20);
  const same = { low: expect.closeTo(low, 9), high: expect.closeTo(high, 9) };
  expect(clusteredInterval(verdicts.map((right) => [right]))).toEqual(same);
  expect(clusteredInterval(verdicts.map((right) => [right, right, right, right]))).toEqual(same);
  expect(clusteredInterval(verdicts.map(() => [true, false]))).toEqual(wilson(0.5, 40));
});

test("the sign test is the exact binomial, even on thousands of pairs", () => {
  expect(signTest(6, 0)).toBeCloseTo(2 / 64, 12);
  expect(signTest(2, 8)).toBeCloseTo((2 * (1 + 10 + 45)) / 1024, 12);
  expect(signTest(0, 0)).toBe(1);
  expect(signTest(5, 5)).toBe(1);
  expect(signTest(1050, 950)).toBeCloseTo(0.0268, 3);
});

test("a paired difference has an interval even where no pair differs", () => {
  const pairs = [...Array(12).fill(1), ...Array(2).fill(-1), ...Array(36).fill(0)];
  // Agresti and Min: cells of 12.5 and 2.5 in 52.
  const spread = (1.959964 * Math.sqrt(15 - 100 / 52)) / 52;
  expect(pairedDifference(pairs)).toMatchObject({
    difference: 0.2,
    wins: 12,
    losses: 2,
    low: expect.closeTo(10 / 52 - spread, 9),
    high: expect.closeTo(10 / 52 + spread, 9),
  });
  expect(pairedDifference(Array(10).fill(0)).high).toBeGreaterThan(0.1);
});

test("Holm's correction keeps the order given, and never lets a larger p fall below a smaller", () => {
  expect(holm([0.04, 0.01, 0.03, 0.6]).map((p) => Number(p.toFixed(6)))).toEqual([0.09, 0.04, 0.09, 0.6]);
});
