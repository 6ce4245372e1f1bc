import { eventsOf } from "./events.ts";
import type { Part } from "./outcome.ts";
import type { GivesAway } from "./secret.ts";
import { outcomeOf, type Run } from "./transcript.ts";

const TRIES_A_PART = 2;
const LAST_RESORT = "List what is given, and look for the rule that links it to what you must find.";

/** How far a student has come with an answer that is kept from them. */
export interface Hints {
  readonly shown: readonly string[];
  readonly left: number;
  readonly triesLeft: number;
  /** Whether every part has been answered rightly. */
  readonly solved: boolean;
}

export function hintsOf(run: Run, runs: readonly Run[], givesAway: GivesAway): Hints | undefined {
  const outcome = outcomeOf(run);
  const parts = outcome?.kind === "answered" ? outcome.parts.filter(({ answer }) => answer !== null) : [];
  if (parts.length === 0) return undefined;

  const all = parts.flatMap((part) => {
    const hints = hintsFor(part, givesAway);
    return part.label === null ? hints : hints.map((hint) => `(${part.label}) ${hint}`);
  });
  const shown = all.slice(0, eventsOf(run.events, "hint").length);
  // Tries are counted over the whole question, or fixing a fact would buy more.
  const tries = runs.flatMap(({ events }) => eventsOf(events, "try"));
  const right = eventsOf(run.events, "try").filter((each) => each.right);
  return {
    shown,
    left: all.length - shown.length,
    triesLeft: Math.max(0, TRIES_A_PART * parts.length - tries.length),
    solved: parts.every(({ label }) => right.some(({ part }) => part === label)),
  };
}

/** The steps up to the one that reaches the answer, and of that one only its rule. */
function hintsFor(part: Part, givesAway: GivesAway): string[] {
  const sound = part.steps.filter(({ status }) => status !== "false");
  // A solution in one paragraph is handed out by the sentence.
  const steps: { text: string; reason?: string | undefined }[] =
    sound.length === 1 && sound[0] && !sound[0].reason ? sentencesOf(sound[0].text).map((text) => ({ text })) : sound;
  const reached = steps.findIndex(({ text }) => givesAway(text));
  const last = reached < 0 ? steps.length - 1 : reached;
  const hints = steps.slice(0, Math.max(last, 0)).map(({ text }) => text);
  const reason = steps[last]?.reason;
  if (reason && !givesAway(reason)) hints.push(reason);
  return hints.length > 0 ? hints : [LAST_RESORT];
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?])\s+|(?<=[。！？])|\n+/).filter((sentence) => sentence.trim() !== "");
}
