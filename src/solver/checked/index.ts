import type { Problem } from "../../transcript/problem.ts";
import type { Means, Solving } from "../strategy.ts";
import { establish } from "./establish.ts";
import { plainAnswer } from "./plain.ts";
import { solvePart } from "./solve-part.ts";

/** Planner, VQA, belief state and reasoner, with a rebuilt figure to say what is missing, what conflicts and what is false. */
export async function* checked(problem: Problem, means: Means): Solving {
  const facts = yield* establish(problem, means);
  if (facts.kind === "declined") return facts;

  yield { type: "stage", stage: "reasoning" };
  if (facts.kind === "not-transcribed") {
    return { kind: "answered", parts: [await plainAnswer(problem, means, { role: "vqa", step: "plain" })] };
  }
  const parts = await Promise.all(facts.surveys.map((survey) => solvePart(facts.inquiry, survey)));
  for (const { asked, figure } of facts.surveys) if (figure) yield { type: "figure", part: asked.label, figure };
  return { kind: "answered", parts };
}
