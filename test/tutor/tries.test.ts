import { expect, test } from "vitest";
import { isRight } from "../../src/tutor/tries.ts";

const CHOICES = ["41°", "44°", "52°"].map((text, at) => ({ letter: "ABC"[at], text }));

/** The choices were printed in the image, so only the reading has them. */
function judge(given, part, corrected = undefined) {
  const parts = [{ label: null, ...part }];
  const events = [
    { type: "reading", reading: { parts: [{ label: null, choices: part.choice ? CHOICES : [] }] } },
    { type: "outcome", outcome: { kind: "answered", parts } },
    ...(corrected ? [{ type: "review", action: "corrected", answer: corrected }] : []),
  ];
  return isRight(given, "", { events }, parts[0]);
}

test.each([
  ["8,6", "AC = √74", true],
  ["1,200", "1200", true],
  ["I think 130?", "∠CED = 130°", true],
  ["١٣٠", "∠CED = 130°", true],
  ["8,9", "AC = √74", false],
  ["no idea", "130°", null],
])("%j against %j is %s", (given, answer, right) => expect(judge(given, { answer })).toBe(right));

test.each(["C", "52°"])("a moderator's %j is met by its letter or its value", (corrected) => {
  const tries = ["c", "option C", "52", "B", "44°"];
  const verdicts = tries.map((given) => judge(given, { answer: "44°", choice: "B" }, corrected));
  expect(verdicts).toEqual([true, true, true, false, false]);
});
