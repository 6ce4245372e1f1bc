import { currentBeliefs } from "../transcript/belief.ts";
import type { Confidence } from "../transcript/confidence.ts";
import { type Event, eventsOf } from "../transcript/events.ts";
import type { Failure, Outcome, Part } from "../transcript/outcome.ts";
import { confidenceOf } from "../transcript/transcript.ts";
import { confidenceSentence } from "./confidence.ts";
import { endingSentence } from "./endings.ts";

/** A run as plain data, for scripts. Its text is as the models wrote it, and may hold LaTeX. */
export interface SolutionData {
  readonly outcome: Outcome["kind"];
  /** A line for each part that has an answer; null where none has. A choice reads `B: 40°`. */
  readonly answer: string | null;
  /** The numbered steps, or why there are none. */
  readonly reasoning: string;
  readonly exchanges: readonly { readonly question: string; readonly answer: string }[];
  /** That of the least sure part. */
  readonly confidence: Pick<Confidence, "level" | "score"> & { readonly why: string };
  readonly parts: readonly Part[];
  /** What the answer rests on, in the fact language. Only `checked` has these. */
  readonly facts: readonly string[];
  readonly failure?: Failure;
}

export function solutionData(events: readonly Event[], outcome: Outcome): SolutionData {
  const read = {
    exchanges: eventsOf(events, "exchange").map(({ query, answer }) => ({ question: query, answer })),
    facts: currentBeliefs(events).map(({ fact }) => fact),
  };
  if (outcome.kind !== "answered") {
    const why = endingSentence(outcome);
    const several = outcome.kind === "declined" && outcome.decline.kind === "several-problems" && outcome.decline;
    return {
      outcome: outcome.kind,
      answer: null,
      reasoning: [why, ...numbered(several ? several.problems : [])].join("\n"),
      ...read,
      confidence: { level: "doubtful", score: 0, why },
      parts: [],
      ...(outcome.kind === "failed" && { failure: outcome.failure }),
    };
  }

  const { parts } = outcome;
  const least = confidenceOf(outcome);
  const reasoning = parts.flatMap(({ label, steps, confidence }) => [
    ...(label === null ? [] : [`(${label})`]),
    ...(steps.length > 0 ? numbered(steps.map(({ text }) => text)) : [confidenceSentence(confidence)]),
  ]);
  return {
    outcome: "answered",
    answer: parts.flatMap((part) => (part.answer === null ? [] : answerLine(part))).join("\n") || null,
    reasoning: reasoning.join("\n"),
    ...read,
    confidence: {
      level: least?.level ?? "unchecked",
      score: least?.score ?? 0,
      why: least ? confidenceSentence(least) : "",
    },
    parts,
  };
}

export function answerLine({ label, answer, choice }: Part): string {
  const text = choice && choice !== answer ? `${choice}: ${answer}` : (answer ?? "No answer");
  return label === null ? text : `(${label}) ${text}`;
}

function numbered(lines: readonly string[]): string[] {
  return lines.map((line, index) => `${index + 1}. ${line}`);
}
