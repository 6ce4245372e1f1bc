import { expect, test } from "vitest";
import { correctionFromForm, correctionFromMessage, correctionFromSentence } from "../../src/tutor/correction.ts";

const SHOWN = ["DE ∥ BC", "∠BAC = 80°", "∠ABC = 60°"];

test.each([
  ["∠B is 65°, not 60°", "∠B = 65°"],
  ["Actually angle B = 65 not 60.", "angle B = 65"],
  ["∠B isn't 60°, it's 65°", "∠B = 65°"],
  ["no, it's 65, not 60", "∠ABC = 65°"],
  ["I think ∠B is 65°, not 60°", "∠B = 65°"],
  ["∠B isn't 60°; it's 65°", "∠B = 65°"],
  ["∠B是65°，不是60°", "∠B = 65°"],
])("%j replaces the fact that it names", (sentence, fact) => {
  expect(correctionFromSentence(sentence, SHOWN)).toEqual({ facts: [fact], retracted: ["∠ABC = 60°"] });
});

test.each([
  "Why is ∠C 40°, not 50°?",
  "the answer is 40, not 140",
  "AB is long, not short",
  "Find x",
  "step 2 should be 50",
  "my teacher said it is 140, not 130",
  "The radius should be 5 cm. Find the area",
])("%j is no correction", (sentence) => expect(correctionFromSentence(sentence, SHOWN)).toBeUndefined());

test("in the form, a changed line is vouched for and a deleted one is retracted", () => {
  expect(correctionFromForm(SHOWN, "∠BAC = 80°\r\n\r\n ∠ABC  = 65° ")).toEqual({
    facts: ["∠ABC = 65°"],
    retracted: ["DE ∥ BC", "∠ABC = 60°"],
  });
  expect(correctionFromForm(SHOWN, `${SHOWN.toReversed().join("\n")}\n`)).toBeUndefined();
});

test("a sentence in an emptied form retracts only the fact that it names", () => {
  expect(correctionFromForm(SHOWN, "∠B is 65°, not 60°")?.retracted).toEqual(["∠ABC = 60°"]);
});

test("two corrections in one sentence are both taken", () => {
  expect(correctionFromSentence("∠B is 65°, not 60° and ∠A is 70°, not 80°", SHOWN)).toEqual({
    facts: ["∠B = 65°", "∠A = 70°"],
    retracted: ["∠ABC = 60°", "∠BAC = 80°"],
  });
});

function viewOf(answer, kind, facts = SHOWN) {
  const changes = facts.map((fact) => ({ change: "added", belief: { fact, part: null } }));
  const parts = [{ label: null, answer, steps: [], confidence: { reason: { kind } } }];
  const events = [
    { type: "beliefs", changes },
    { type: "outcome", outcome: { kind: "answered", parts } },
  ];
  return { runs: [{ task: { kind: "solve" }, state: "answered", events }] };
}

test.each(["no, it's 130, not 140", "it should be 130", "∠CED should be 130°", "∠ACB is 50, not 40", "∠ACB = 50°"])(
  "the message %j argues with the solution, and is not taken as certain",
  (text) => expect(correctionFromMessage(text, viewOf("∠CED = 140°", "figure-agrees"))).toBeUndefined(),
);

test("where no facts are listed, any number but the answer may be a misreading", () => {
  const view = viewOf("140°", "strategy-does-not-check", []);
  expect(correctionFromMessage("it's 130, not 140", view)).toBeUndefined();
  expect(correctionFromMessage("∠B is 65°, not 60°", view)?.facts).toEqual(["∠B = 65°"]);
});

test.each(["AB = 5", "AB is 5"])("%j supplies a fact that the reply asked for", (text) => {
  expect(correctionFromMessage(text, viewOf(null, "missing-fact"))).toEqual({ facts: ["AB = 5"], retracted: [] });
});

test("a fact that was vouched for can be fixed again, though the answer has the same number", () => {
  const [run] = viewOf("65°", "strategy-does-not-check", []).runs;
  const runs = [{ ...run, task: { kind: "correct", correction: { facts: ["∠B = 65°"] } } }];
  expect(correctionFromMessage("∠B is 70, not 65", { runs })).toEqual({ facts: ["∠B = 70"], retracted: ["∠B = 65°"] });
});
