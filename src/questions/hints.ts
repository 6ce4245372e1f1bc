import { chosenLetter } from "../math/choice.ts";
import { readChoices } from "../math/choices.ts";
import { sameAnswer } from "../math/compare.ts";
import { touch } from "../store/questions.ts";
import { appendEvent, loadRuns } from "../store/runs.ts";
import type { EventOf } from "../transcript/events.ts";
import type { Hints } from "../transcript/hints.ts";
import type { Part } from "../transcript/outcome.ts";
import { lastReview, outcomeOf, type Question, type Run, standingRun } from "../transcript/transcript.ts";
import { viewFor } from "../transcript/view.ts";
import { announce, type Desk } from "./desk.ts";
import { Refusal } from "./refusal.ts";

export async function revealHint(desk: Desk, question: Question): Promise<void> {
  await addToHints(desk, question, (_run, hints) => {
    if (hints.left === 0) throw new Refusal("That was the last hint. The rest is yours.");
    return { type: "hint" };
  });
}

export async function tryAnswer(
  desk: Desk,
  question: Question,
  answer: string,
  label: string | null,
): Promise<{ readonly right: boolean; readonly triesLeft: number }> {
  let triesLeft = 0;
  const { right } = await addToHints(desk, question, (run, hints) => {
    if (hints.triesLeft === 0)
      throw new Refusal("You have used your tries. A teacher or a moderator can tell you more.");
    const outcome = outcomeOf(run);
    const parts = outcome?.kind === "answered" ? outcome.parts.filter((part) => part.answer !== null) : [];
    const part =
      parts.length === 1 ? parts[0] : parts.find((each) => each.label?.toLowerCase() === label?.toLowerCase());
    if (!part) throw new Refusal(`Say which part you mean: ${parts.map((each) => each.label).join(", ")}.`);
    const corrected = lastReview(run)?.answer;
    const right = isRight(answer, corrected ? { answer: corrected } : part, question.text);
    if (right === null)
      throw new Refusal("I can't compare that with my answer, so it cost no try. Give just the value.");
    triesLeft = hints.triesLeft - 1;
    return { type: "try", part: part.label, answer, right };
  });
  return { right, triesLeft };
}

/** Decides and stores under the question's lock, so that presses at the same moment cannot share a try. */
async function addToHints<Added extends EventOf<"hint" | "try">>(
  desk: Desk,
  question: Question,
  decide: (run: Run, hints: Hints) => Added,
): Promise<Added> {
  const event = await desk.db.transaction().execute(async (tx) => {
    await touch(tx, question.id);
    const runs = await loadRuns(tx, question.id);
    const run = standingRun(runs);
    const view = viewFor({ question, runs }, { kind: "student", userId: question.askerId });
    const hints = view && standingRun(view.runs)?.hints;
    if (!run || !hints || lastReview(run)?.action === "retracted") {
      throw new Refusal("This question has no answer to give hints for.");
    }
    const added = decide(run, hints);
    await appendEvent(tx, run, added);
    return added;
  });
  announce(desk, question, true);
  return event;
}

function isRight(given: string, part: Pick<Part, "answer" | "choice">, question: string): boolean | null {
  const letter =
    part.choice && (chosenLetter(given, readChoices(question).choices) ?? /^\W*([A-F])\W*$/i.exec(given)?.[1]);
  if (letter) return letter.toUpperCase() === part.choice;
  return sameAnswer(given, part.answer ?? "");
}
