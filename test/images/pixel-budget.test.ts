import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { pixelBudget } from "../../src/images/pixel-budget.ts";

test("work starts in order while it fits, and oversized work runs alone", async () => {
  const budget = pixelBudget(10);
  const running = new Map<number, () => void>();
  for (const pixels of [4, 5, 99, 1]) void budget(pixels, () => new Promise<void>((end) => running.set(pixels, end)));

  const waves: number[][] = [];
  for (await setImmediate(); running.size > 0; await setImmediate()) {
    waves.push([...running.keys()]);
    for (const end of running.values()) end();
    running.clear();
  }
  expect(waves).toEqual([[4, 5], [99], [1]]);
});

test("work that fails gives its share back", async () => {
  const budget = pixelBudget(10);
  await expect(budget(10, () => Promise.reject(new Error("damaged")))).rejects.toThrow("damaged");
  expect(await budget(10, async () => "ran")).toBe("ran");
});
