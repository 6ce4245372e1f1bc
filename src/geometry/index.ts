import { parse } from "./language/parse.ts";
import { statementOf } from "./language/print.ts";
import type { Parsed } from "./verdict.ts";

export { CHEAT_SHEET } from "./cheat-sheet.ts";
export { check, fits } from "./check.ts";
export { describeClaim, describeVerdict, explainParseError, formatValue, LIMITS } from "./describe.ts";
export { type Anchor, type Figure, figureSchema, type Place } from "./figure.ts";
export type * from "./verdict.ts";

/** Reads one line of the fact language. It never throws. */
export function parseLine(line: string): Parsed {
  const reading = parse(line);
  return "error" in reading
    ? { ok: false, error: reading.error }
    : { ok: true, statements: reading.sentences.map(statementOf) };
}
