import fc from "fast-check";
import { expect, test } from "vitest";
import { literalText } from "../../../src/render/text/discord-text.ts";
import { clip, splitMessage } from "../../../src/render/text/split.ts";

test("a long answer is split between its steps", () => {
  const steps = Array.from({ length: 60 }, (_, index) => `${index + 1}. In △ABC,\n∠C = 180° − 80° − 60° = 40°`);
  const messages = splitMessage(steps);
  expect(messages).toHaveLength(2);
  expect(messages.join("\n")).toBe(steps.join("\n"));
  expect(messages[1]).toMatch(/^\d+\. In/);
});

test("a step longer than a message is cut outside its formulas", () => {
  const formula = "x = (a + b) × √(c − d) = 12 cm";
  for (let limit = 40; limit < 120; limit++) {
    const messages = splitMessage([`and then ${formula} `.repeat(10)], limit);
    expect(messages.join("\n").split(formula)).toHaveLength(11);
  }
});

test("Chinese is cut after its punctuation", () => {
  expect(splitMessage(["因为两直线平行。所以内错角相等。"], 12)).toEqual(["因为两直线平行。", "所以内错角相等。"]);
});

test("what starts a message after a cut is not a heading", () => {
  expect(splitMessage(["some words # more"], 11)).toEqual(["some words", "\\# more"]);
});

test("a message of exactly the limit is whole, and blank blocks make none", () => {
  expect(splitMessage(["a".repeat(2000)])).toHaveLength(1);
  expect(splitMessage(["", " \n"])).toEqual([]);
});

test("no cut passes the limit, loses text, or falls inside an escape or a character", () => {
  const block = fc
    .array(fc.constantFrom(..."ab *_\\\n(=。", "😀", "𝑥"), { maxLength: 80 })
    .map((chars) => literalText(chars.join("")));
  fc.assert(
    fc.property(fc.array(block, { maxLength: 4 }), fc.integer({ min: 2, max: 40 }), (blocks, limit) => {
      const messages = splitMessage(blocks, limit);
      expect(messages.join("").replace(/\s/g, "")).toBe(blocks.join("").replace(/\s/g, ""));
      for (const message of [...messages, clip(blocks.join(""), limit)]) {
        expect(message.length).toBeLessThanOrEqual(limit);
        expect(message.replace(/\\[\\*_]/g, "")).not.toMatch(/[\\*_]|\p{Cs}/u);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("clip ends at a word where one is near, and leaves short text alone", () => {
  expect(clip("Find the area of the triangle", 24)).toBe("Find the area of the…");
  expect(clip("Find x", 6)).toBe("Find x");
});
