import { renderPrompt } from "../../models/prompts.ts";
import type { Problem } from "../../transcript/problem.ts";
import { wordProblem } from "../solution.ts";
import type { Means, Solving } from "../strategy.ts";
import { solveUnseen, textOnly } from "./text-only.ts";

/** The vision model describes the image without knowing the question, and the reasoner solves from that. */
export function caption(problem: Problem, means: Means): Solving {
  return solveFromCaption(problem, means, "What does the image show?", renderPrompt("caption"));
}

/** As `caption`, but the vision model is told the question and what matters in a diagram. */
export function focusedCaption(problem: Problem, means: Means): Solving {
  const prompt = renderPrompt("focused-caption", { question: wordProblem(problem) });
  return solveFromCaption(problem, means, "What in the diagram bears on this problem?", prompt);
}

async function* solveFromCaption(problem: Problem, means: Means, query: string, prompt: string): Solving {
  if (problem.images.length === 0) return yield* textOnly(problem, means);
  yield { type: "stage", stage: "reading" };
  const request = { prompt, images: problem.images, temperature: 0, maxTokens: means.settings.CAPTION_TOKENS };
  const answer = (await means.ask("vqa", "caption", request)).text.trim() || "UNKNOWN";
  yield { type: "exchange", number: 1, query, answer };
  return yield* solveUnseen(problem, means, answer);
}
