import { expect, test } from "vitest";
import { isGreeting, isThanks, refersBack } from "../../src/tutor/small-talk.ts";

test.each([
  ["Hiii!", "greeting"],
  ["help me", "greeting"],
  ["你好", "greeting"],
  ["ok thanks so much 🙏", "thanks"],
  ["but why?", "follow-up"],
  ["I don't get step 2", "follow-up"],
  ["第二步是什么意思", "follow-up"],
  ["that's wrong", "follow-up"],
  ["Are you sure?", "follow-up"],
  ["another hint pls", "follow-up"],
  ["What is the area of a unit square?", "problem"],
  ["help me find x", "problem"],
  ["Thanks. Now find AB if BC = 3.", "problem"],
  ["Explain how to find the area of a circle of radius 3", "problem"],
])("%j is a %s", (text, kind) => {
  const kinds = { greeting: isGreeting(text), thanks: isThanks(text), "follow-up": refersBack(text) };
  expect(Object.keys(kinds).filter((name) => kinds[name])).toEqual(kind === "problem" ? [] : [kind]);
});
