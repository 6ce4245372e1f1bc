/** What a student says of one quantity. */
export interface Statement {
  readonly text: string;
  readonly subject: string;
  readonly right: string;
  /** The value that it is not, or nothing. */
  readonly wrong: string;
  /** False for a bare "∠B = 65°", which contradicts nothing. */
  readonly corrects: boolean;
}

const LEAD_IN =
  /^(?:(?:no|nope|actually|sorry|wait|oops|oh|but|also|correction|fix|you misread it|i think|i meant?|(?:it|the \w+) says)\b[\s,.:!-]*)*(?:the\s+)?/i;
const IS = String.raw`(?:\s*=\s*|\s+(?:is(?: actually| really)?|should be|was|equals)\s+|['’]s\s+|\s*(?:应该是|是|为)\s*)`;
const NOT = String.raw`(?:[\s,;，]+(?:and\s+)?(?:not|instead of|rather than)\s+|[\s,，]*(?:而不是|不是)\s*)`;
const RIGHT_FIRST = new RegExp(`^(?<subject>.+?)${IS}(?<right>.+?)${NOT}(?<wrong>.+)$`, "i");
const WRONG_FIRST =
  /^(?<subject>.+?)\s+(?:is not|isn['’]?t)\s+(?<wrong>.+?)[\s,;]+(?:but|it is|it['’]?s)\s+(?<right>.+)$/i;
const SHOULD_BE = /^(?<subject>.+?)\s+(?:should be|is actually|is really)\s+(?<right>.+)$/i;
const BARE = new RegExp(`^(?<subject>[\\p{L}∠⌒ ]+?\\d?)${IS}(?<right>[^\\s=?]+(?: \\p{L}+)?)$`, "iu");
const NEXT_STATEMENT = /(?:\n|[.!;](?=\s)|[。；]|,?\s+and(?=\s))\s*(?!\s|(?:not|but|it is|it['’]?s)\b)/i;
/** An answer or a step is no fact of the problem, and a question or an opinion is no statement of one. */
const NO_FACT =
  /\b(?:answer|result|solution|step|you|your|my|we|teacher|book)\b|答案|第.步|^(?:why|how|what|is|are|can|could|do|does|if|find)\b/i;
const LONGEST = 200;

/** Reads "∠B is 65°, not 60°" and its like, or several in a row. Empty unless the text is nothing but these. */
export function statementsIn(text: string): Statement[] {
  if (/[?？]/.test(text) || text.length > LONGEST) return [];
  const clauses = text.split(NEXT_STATEMENT).flatMap(
    (clause) =>
      clause
        .trim()
        .replace(LEAD_IN, "")
        .replace(/[.!。！\s]+$/, "") || [],
  );
  const statements = clauses.flatMap((clause) => statementOf(clause) ?? []);
  return statements.length === clauses.length ? statements : [];
}

function statementOf(text: string): Statement | undefined {
  const correction = WRONG_FIRST.exec(text) ?? RIGHT_FIRST.exec(text) ?? SHOULD_BE.exec(text);
  const { subject, right, wrong = "" } = (correction ?? BARE.exec(text))?.groups ?? {};
  if (!subject || !right || !/\d/.test(right) || NO_FACT.test(subject)) return undefined;
  return { text, subject, right, wrong, corrects: correction !== null };
}
