import { mentionsValue } from "../math/mentions.ts";
import { asciiDigits } from "../math/notation.ts";
import { numericValue } from "../math/value.ts";
import { eventsOf } from "./events.ts";
import { partsOfRun, type Run } from "./transcript.ts";

/** Whether a text gives away an answer. */
export type GivesAway = (text: string) => boolean;

const NUMBER = /\d+(?:\.\d+)?/g;
const NAMES_AN_OPTION = /(?:[Oo]ption|[Cc]hoice|[Aa]nswer|选项?|答案)(?: is|[:：是为])?\s*[*(（]*[A-F](?![A-Za-z])/;

/** Knows every answer that a question has had: superseded ones, the checker's, and a moderator's. */
export function secretOf(runs: readonly Run[]): GivesAway {
  const events = runs.flatMap((run) => run.events);
  const parts = runs.flatMap(partsOfRun);
  const answers = [...parts, ...eventsOf(events, "review")].flatMap(({ answer }) => (answer ? stated(answer) : []));
  const values = [...parts, ...eventsOf(events, "working")].flatMap((each) => each.values ?? []);
  const phrases: string[] = [];
  for (const answer of answers) {
    const value = numericValue(answer);
    if (value !== null) values.push(value);
    // An answer that is no single number ("3 or 5", "a rhombus") is kept both whole and number by number.
    else values.push(...numbersIn(answer));
    if (value === null && squeeze(answer).length > 1) phrases.push(squeeze(answer.replace(/^(?:an?|the)\s/i, "")));
  }
  return (text) =>
    mentionsValue(text, values) || NAMES_AN_OPTION.test(text) || phrases.some((each) => squeeze(text).includes(each));
}

export function numbersIn(text: string): number[] {
  return (asciiDigits(text.normalize("NFKC")).match(NUMBER) ?? []).map(Number);
}

/** What an answer says, without what it is of: `130°` from `∠CED = 130°`, and both numbers of `x = 3, y = 4`. */
function stated(answer: string): string[] {
  const sides = answer.split(/[=≈]/);
  return (sides.length > 1 ? sides.slice(1) : sides).map((side) => side.trim());
}

function squeeze(text: string): string {
  return text.toLowerCase().replace(/[\s*_$.]/g, "");
}
