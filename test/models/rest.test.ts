import { afterEach, expect, test, vi } from "vitest";
import { ModelError } from "../../src/models/model.ts";
import { createRest } from "../../src/models/rest.ts";

afterEach(() => vi.useRealTimers());
const down = new ModelError("unreachable", "down");

test("one call tries the endpoint after each rest, and rests double up to eightfold", () => {
  vi.useFakeTimers();
  const rest = createRest(1000, () => {});
  for (let call = 0; call < 3; call++) rest.failed(down);
  const admitted: number[] = [];
  for (let second = 0; second < 24; second++, vi.advanceTimersByTime(1000)) {
    for (let call = 0; call < 2; call++) if (!rest.admit()) admitted.push(second);
  }
  expect(admitted).toEqual([1, 3, 7, 15, 23]);
  rest.succeeded();
  expect([rest.admit(), rest.admit()]).toEqual([undefined, undefined]);
});

test("only failures in a row count, and only the endpoint's own", () => {
  const rest = createRest(1000, () => {});
  for (let call = 0; call < 2; call++) rest.failed(down);
  rest.succeeded();
  for (const error of [down, down, new ModelError("context-overflow", "long")]) rest.failed(error);
  expect(rest.admit()).toBeUndefined();
});

test("an empty account warns the operator at once, and keeps no student waiting", async () => {
  const warn = vi.fn();
  const rest = createRest(600_000, warn);
  rest.failed(new ModelError("out-of-quota", "Add credit."));
  await rest.sitOut();
  expect(warn.mock.calls).toEqual([["Add credit."]]);
});
