import type { Role } from "../../models/model.ts";
import type { Part } from "../../transcript/outcome.ts";
import type { Problem } from "../../transcript/problem.ts";
import { directRequest } from "../direct.ts";
import { solveInProse } from "../solution.ts";
import type { Means } from "../strategy.ts";
import { measuredAnswer, measuredValues } from "./answer.ts";
import { wrongArithmetic } from "./arithmetic.ts";
import { confidence } from "./confidence.ts";
import { agrees } from "./reasoner.ts";
import { seeing } from "./setbacks.ts";
import type { Survey } from "./survey.ts";
import { quantityIn } from "./value.ts";

/** The answer of a model that cannot keep to our formats: one call in prose, as `direct` makes it. */
export async function plainAnswer(
  problem: Problem,
  { ask, settings }: Means,
  { role, step, survey }: { readonly role: Role; readonly step: string; readonly survey?: Survey },
): Promise<Part> {
  const choices = survey?.asked.choices.map(({ letter, text }) => `${letter}: ${text}`) ?? [];
  const question = survey ? ["Which is it?", ...choices].join("\n") : problem.text;
  const request = directRequest(problem, settings);
  const outcome = await solveInProse(seeing(ask), { role, step, request }, question);
  const label = survey?.asked.label ?? null;
  const measured = survey && !survey.matchesNoChoice ? measuredAnswer(survey) : null;
  const [part] = outcome.kind === "answered" ? outcome.parts : [];
  if (!part?.answer) {
    const reason = measured
      ? ({ kind: "figure-disagrees", stepsGive: "no answer" } as const)
      : ({ kind: "no-solution" } as const);
    return {
      label,
      answer: null,
      ...measured,
      steps: [],
      confidence: confidence(measured ? "doubtful" : "unchecked", 0, reason),
    };
  }

  const steps = part.steps.map((each) => (wrongArithmetic(each.text) ? { ...each, status: "false" as const } : each));
  const stated = { answer: part.answer, values: [part.answer], choice: part.choice ?? null };
  if (survey && measured && survey.asked.goals.length === 1 && agrees(survey, stated) === false) {
    return {
      label,
      ...measured,
      steps,
      confidence: confidence("doubtful", 0.5, { kind: "figure-disagrees", stepsGive: part.answer }),
    };
  }
  const values = [...(survey ? measuredValues(survey) : []), quantityIn(part.answer)?.value ?? []].flat();
  const wrong = steps.findIndex(({ status }) => status === "false") + 1;
  const trust =
    wrong > 0
      ? confidence("doubtful", 0.3, { kind: "false-step", step: wrong })
      : confidence("unchecked", 0.2, { kind: survey ? "steps-untested" : "not-transcribed" });
  return { ...part, label, values, steps, confidence: trust };
}
