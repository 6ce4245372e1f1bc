import fc from "fast-check";
import { expect, test } from "vitest";
import { threadTitle } from "../../../src/render/text/title.ts";

const GIVENS = "In triangle ABC, D lies on AB and E lies on AC, and the segment DE is parallel to the base BC";

test.each([
  ["<@123> find $\\angle CED$.", "Find ∠CED"],
  [`${GIVENS}. Find ∠CED. Round to the nearest degree.`, "Find ∠CED"],
  [`${GIVENS}, then the size of angle CED is ()\nChoices:\nA:40°\nB:60°`, "The size of angle CED is"],
  ["如图，求∠A的度数。", "求∠A的度数"],
  ["x = ?", "x = ?"],
])("names %j by what it asks", (question, title) => {
  expect(threadTitle(question)).toBe(title);
});

test.each(["", " \n ", "\u200b\u3164", "<@123>", "???", "https://example.com/a.png"])(
  "has a title for %j",
  (question) => {
    expect(threadTitle(question)).toBe("Geometry question");
  },
);

test("is always one line of 1 to 100 characters", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 300, size: "max" }), (question) => {
      const title = threadTitle(question);
      expect(title).toMatch(/^\S[^\n]{0,99}$/);
      expect(title).not.toMatch(/\p{Cs}/u);
    }),
    { seed: 1 },
  );
});
