import { MEASURES, RELATIONS, SHORTHANDS } from "../kinds/index.ts";
import type { ParseError } from "../verdict.ts";
import { compileForm, exampleOf, wordsOf } from "./form.ts";
import { FUNCTIONS } from "./read-expression.ts";
import { FILLERS, type Reader } from "./reader.ts";
import { POLYGON_NOUNS, SHAPE_WORDS, SOLIDS } from "./slots.ts";
import { UNITS } from "./syntax.ts";
import { OTHER_SPELLINGS, pointsIn, spelling, type Token } from "./tokens.ts";

/** Each kind's words, and an example to suggest when a line uses them. */
const KINDS = [...RELATIONS, ...MEASURES].map((kind) => {
  const first = kind.forms[0] ?? "";
  return {
    words: new Set(kind.forms.flatMap((text) => wordsOf(compileForm(text).elements))),
    keywords: compileForm(first).keywords.flat(),
    example: exampleOf(first) + ("dimension" in kind ? " = 40" : ""),
  };
});

const VOCABULARY: ReadonlySet<string> = new Set([
  ...KINDS.flatMap((kind) => [...kind.words]),
  ...SHORTHANDS.flatMap(([text]) => wordsOf(compileForm(text).elements)),
  ...FILLERS,
  ...FUNCTIONS,
  ...POLYGON_NOUNS,
  ...SHAPE_WORDS,
  ...SOLIDS,
  ...UNITS.keys(),
  ...OTHER_SPELLINGS.map(spelling),
  ..."major minor inner outer terms value ratio nearest tenth hundredth round for where dp".split(" "),
]);

export const isKnownWord = (word: string): boolean => VOCABULARY.has(word);

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const next = [i];
    for (let j = 1; j <= b.length; j++) {
      const change = (row[j - 1] as number) + (a[i - 1] === b[j - 1] ? 0 : 1);
      next.push(Math.min(change, (row[j] as number) + 1, (next[j - 1] as number) + 1));
    }
    row = next;
  }
  return row[b.length] as number;
}

function nearestWord(word: string): string | null {
  let best: string | null = null;
  let least = word.length < 4 ? 1 : word.length < 6 ? 2 : 3;
  for (const known of [...VOCABULARY, ...OTHER_SPELLINGS]) {
    const distance = Math.abs(known.length - word.length) < least ? editDistance(word, known) : least;
    if (distance < least) [best, least] = [known, distance];
  }
  return best;
}

function suggest(words: ReadonlySet<string>): string {
  let best = words.has("∠") ? "∠ABC = 60°" : "AB = 13";
  let most = 0;
  for (const kind of KINDS) {
    const used = [...kind.words].filter((word) => words.has(word) && /[a-z∥⊥~≅]{2}|[∥⊥~≅]/.test(word)).length;
    const score = used - 0.1 * kind.keywords.filter((word) => !words.has(word)).length;
    if (score > most) [best, most] = [kind.example, score];
  }
  return words.has("find") ? `find ${most > 0 && best.endsWith(" = 40") ? best.slice(0, -5) : "AB"}` : best;
}

/** Says why a line did not parse, from how far the reader got. */
export function diagnose(line: string, { tokens, furthest }: Reader): ParseError {
  const words = new Set(tokens.map((token) => token.text));
  const blame = (token: Token, message: (quoted: string) => string): ParseError => ({
    message: message(`"${line.slice(token.start, token.end)}"`),
    start: token.start,
    end: token.end,
    suggestion: suggest(words),
  });
  const last = tokens.at(-1);
  if (!last) return { message: "The line is empty", start: 0, end: line.length, suggestion: "AB = 13" };

  const stranger = tokens.find(
    (token) => token.type === "word" && /^[a-z]{2,}$/.test(token.text) && !isKnownWord(token.text),
  );
  if (stranger) {
    const meant = nearestWord(stranger.text);
    if (meant) words.add(spelling(meant));
    return blame(
      stranger,
      (word) => `${word} is not a word of the fact language${meant ? ` (did you mean "${meant}"?)` : ""}`,
    );
  }
  const repeats = tokens.find(
    (token) => token.type === "points" && new Set(pointsIn(token.text)).size < pointsIn(token.text).length,
  );
  if (repeats) return blame(repeats, (word) => `${word} names a point twice`);
  const stuck = tokens[furthest];
  if (!stuck) return blame(last, (word) => `The statement is not complete after ${word}`);
  if (stuck.type !== "points") return blame(stuck, (word) => `${word} is not expected here`);
  return blame(
    stuck,
    (word) => `${word} does not fit here: a segment has two points, an angle three, and a polygon all its vertices`,
  );
}
