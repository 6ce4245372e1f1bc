import { currentBeliefs } from "../transcript/belief.ts";
import type { Correction } from "../transcript/problem.ts";
import { standingRun } from "../transcript/transcript.ts";
import type { View } from "../transcript/view.ts";

const LEAD_IN = /^(?:(?:no|nope|actually|sorry|wait|oops|but|correction|fix|you misread it)\b[\s,.:!-]*)+(?:the\s+)?/i;
const IS = String.raw`(?:\s*=\s*|\s+(?:is(?: actually| really)?|should be|was|equals)\s+|['’]s\s+|\s*(?:应该是|是|为)\s*)`;
const NOT = String.raw`(?:[\s,;，]+(?:and\s+)?(?:not|instead of|rather than)\s+|[\s,，]*(?:而不是|不是)\s*)`;
const RIGHT_FIRST = new RegExp(`^(?<subject>.+?)${IS}(?<right>.+?)${NOT}(?<wrong>.+)$`, "i");
const WRONG_FIRST =
  /^(?<subject>.+?)\s+(?:is not|isn['’]?t)\s+(?<wrong>.+?)[\s,;]+(?:but|it is|it['’]?s)\s+(?<right>.+)$/i;
const SHOULD_BE = /^(?<subject>.+?)\s+(?:should be|is actually|is really)\s+(?<right>.+)$/i;
const PRONOUN = /^(?:it|that|this|its|the (?:angle|side|length|label|number))$/i;
/** An answer is no fact of the problem, and a question is no statement. */
const NO_FACT =
  /^(?:(?:my|your|the) )?(?:final )?(?:answer|result|solution)$|^(?:why|how|what|is|are|can|could|do|does)\b/i;
const NUMBER = /\d+(?:\.\d+)?/g;

/** The facts that a question's standing answer rests on, a line each, as its student may see and edit them. */
export function editableFacts({ runs }: View): string[] {
  const run = standingRun(runs);
  const beliefs = currentBeliefs(run?.events ?? []);
  const lines = beliefs.map(({ fact, part }) => (part === null ? fact : `(${part}) ${fact}`));
  const vouched = run?.task.kind === "correct" ? run.task.correction.facts : [];
  return (lines.length > 0 ? lines : vouched).map((line) => line.replace(/\s+/g, " ").trim());
}

/** What was changed in a list of facts. Undefined where nothing was. */
export function correctionFromForm(shown: readonly string[], edited: string): Correction | undefined {
  const lines = edited.split(/[\n\r]+/).flatMap((line) => line.replace(/\s+/g, " ").trim() || []);
  const added = lines.filter((line) => !shown.includes(line));
  const sentences = added.map((line) => correctionFromSentence(line, shown) ?? { facts: [line], retracted: [] });
  // Someone who clears the box to write one sentence means that sentence, not that every other fact is false.
  const rewritten = added.length === lines.length && added.every((line) => correctionFromSentence(line, shown));
  const removed = rewritten ? [] : shown.filter((line) => !lines.includes(line));
  const facts = sentences.flatMap((each) => each.facts);
  const retracted = [...new Set([...removed, ...sentences.flatMap((each) => each.retracted)])];
  return facts.length + retracted.length > 0 ? { facts, retracted } : undefined;
}

/** Reads "∠B is 65°, not 60°" and its like. Undefined for any other sentence. */
export function correctionFromSentence(sentence: string, shown: readonly string[]): Correction | undefined {
  if (/[?？]\s*$/.test(sentence) || sentence.length > 200) return undefined;
  const text = sentence
    .trim()
    .replace(LEAD_IN, "")
    .replace(/[.!。！\s]+$/, "");
  const match = WRONG_FIRST.exec(text) ?? RIGHT_FIRST.exec(text) ?? SHOULD_BE.exec(text);
  const { subject, right, wrong = "" } = match?.groups ?? {};
  if (!subject || !right || !/\d/.test(right) || NO_FACT.test(subject)) return undefined;

  const [old] = wrong.match(NUMBER) ?? [];
  const holding = shown.filter((line) => old !== undefined && statedIn(line).match(NUMBER)?.includes(old));
  if (!PRONOUN.test(subject)) {
    const named = holding.filter((line) => lettersOf(subject).every((letter) => line.includes(letter)));
    return { facts: [`${subject} = ${right}`], retracted: named.length === 1 ? named : [] };
  }
  // "It's 65, not 60" can only mean the one fact with a 60 in it.
  const [only, ...others] = holding;
  const [value] = right.match(NUMBER) ?? [];
  if (!only || !value || others.length > 0) return { facts: [text], retracted: [] };
  const stated = statedIn(only).replace(NUMBER, (number) => (number === old ? value : number));
  return { facts: [only.slice(0, only.indexOf("=") + 1) + stated], retracted: [only] };
}

function statedIn(fact: string): string {
  return fact.slice(fact.indexOf("=") + 1);
}

function lettersOf(subject: string): string[] {
  return subject.replace(/\b[A-Z][a-z]+/g, "").match(/[A-Z]/g) ?? [];
}
