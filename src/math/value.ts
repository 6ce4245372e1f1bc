import { constantValue, parseExpression } from "./expression.ts";
import { MAX_ANSWER, standardNotation } from "./notation.ts";
import { DEGREES, splitUnit, type Unit } from "./units.ts";

export interface Quantity {
  readonly value: number;
  readonly unit: Unit | null;
  /** What the last written digit is worth (0.01 for 6.93), or null for an exact form such as 4√3. */
  readonly step: number | null;
  /** Written with ≈ or "about". */
  readonly approximate: boolean;
  /** Written with π or an inverse sine or its kin, so that an angle with no unit is in radians. */
  readonly circular: boolean;
}

const APPROXIMATELY = /^(?:approx(?:imately|\.)?|about|around|roughly|nearly|~|∼|大?约为?|约等于) ?/i;
const LEAD_IN = /^.*(?:\b(?:is|are|be|equals?|measures?)\b(?: equal to)?:?|等于|[为是]:?|[\p{L})]{2}:) ?/isu;
const ROUNDING_NOTE =
  /[ ,(]*\b(?:rounded|correct to|to the nearest|to (?:\d|one|two|three) (?:d\.?p|decimal|s\.?f|sig))[^=≈]*$/i;
/** A line that ends in a value, then another value: a list, which joined up would read as a sum. */
const LISTED = /[\d°π)] ?\n[\n ]{0,4}[-+\d(√]/;
const DENIAL = /\b(?:not|cannot|never|neither|than|least|most|between)\b|n't|[不≠]/i;

/** The one number that a text states: "x = 4√3 cm", "\frac{1}{2}", "about 6.9". Null if it states none, or several. */
export function numericValue(text: string): number | null {
  return text.length > MAX_ANSWER ? null : (readQuantity(standardNotation(text))?.value ?? null);
}

/** Reads text in standard notation. Of "x = 4√3 ≈ 6.93" it keeps the exact form. */
export function readQuantity(text: string): Quantity | null {
  if (DENIAL.test(text) || LISTED.test(text)) return null;
  const whole = withoutEnding(text.replaceAll("\n", " ")).replace(/\((?:≈|about|approx\w*\.?) ?([^()]+)\)$/, "≈ $1");
  const pieces = whole.split(/([=≈])/);
  const sides = pieces.filter((_, index) => index % 2 === 0).map((side) => side.trim());
  const amounts = sides.map((side, index) => readAmount(side, pieces[2 * index - 1] === "≈"));
  const [first = ""] = sides;
  if (sides.length === 2 && amounts[0] && /^[a-zA-Z]{1,3}$/.test(sides[1] ?? "")) return amounts[0];
  if (sides.length > 1 && !amounts[0] && !isName(first)) return null;
  // "x = 3, y = 4" is two answers.
  if (sides.slice(1, -1).some((side) => /[,;]|\b(?:and|or)\b|[或且]/.test(side))) return null;
  const last = amounts.at(-1);
  const exact = amounts.at(-2);
  if (!last) return null;
  const rounds = exact?.step === null && last.step !== null && Math.abs(exact.value - last.value) <= last.step / 2;
  return rounds ? { ...exact, unit: exact.unit ?? last.unit } : last;
}

/** Drops the full stop and any note on rounding. */
export function withoutEnding(text: string): string {
  return text
    .replace(ROUNDING_NOTE, "")
    .replace(/[.,;!\s]+$/, "")
    .trim();
}

/** Drops "The area is" and its like, unless they hold a number of their own. */
export function withoutLeadIn(text: string): string {
  const lead = LEAD_IN.exec(text)?.[0] ?? "";
  return /(?<![∠_^\d]|angle )\d/.test(lead) ? text : text.slice(lead.length);
}

/** Whether the left of an equals sign only names what was asked for (Area, m∠1, sin a, f(2)), or is an equation's side. */
export function isName(side: string): boolean {
  const bare = side.replace(/∠\d+|angle \d+|_\w+|^[a-z]\(-?[\d.]+\)/g, "x");
  return parseExpression(bare) === null ? !/[\d<>≤≥]/.test(bare) : !/\d/.test(bare);
}

function readAmount(side: string, afterApproximately: boolean): Quantity | null {
  const stated = withoutLeadIn(side);
  const text = stated.replace(APPROXIMATELY, "").replace(/^[$£€¥] ?/, "");
  const approximate = afterApproximately || APPROXIMATELY.test(stated);
  const angle = bearing(text) ?? degreesAndMinutes(text);
  if (angle) return { ...angle, unit: DEGREES, approximate, circular: false };

  const { amount, unit } = splitUnit(text.replace(/(?<=°) ?T$/, "").replace(/ (?:long|high|tall|wide)$/, ""));
  const digits = amount.replace(/(?<=\d)\.$/, "").replace(/^(-?\d+),(\d{1,2})(?=°?$)/, unit ? "$1.$2" : "$&");
  const value = constantValue(digits);
  if (value === null || !Number.isFinite(value)) return null;
  return { value, unit, step: lastPlace(digits), approximate, circular: /π|arc|\^\(-1\)/.test(digits) };
}

function lastPlace(digits: string): number | null {
  const found = /^[-+]? ?\d*(?:\.(\d+))?°?$/.exec(digits);
  return found ? 10 ** -(found[1]?.length ?? 0) : null;
}

/** A compass bearing such as N 34° W, as degrees clockwise from north. */
function bearing(text: string): { value: number; step: number | null } | null {
  const [, from, digits = "", towards] = /^([NS]) ?(\d+(?:\.\d+)?)°? ?([EW])$/.exec(text) ?? [];
  if (!from) return null;
  const turn = (from === "N") === (towards === "E") ? Number(digits) : -Number(digits);
  return { value: ((from === "N" ? 360 : 180) + turn) % 360, step: lastPlace(digits) };
}

function degreesAndMinutes(text: string): { value: number; step: number } | null {
  const [, degrees, minutes, seconds] = /^(\d+)° ?(\d+)['′](?: ?(\d+)(?:"|''|′′))?$/.exec(text) ?? [];
  if (!degrees) return null;
  return {
    value: Number(degrees) + Number(minutes) / 60 + Number(seconds ?? 0) / 3600,
    step: seconds ? 1 / 3600 : 1 / 60,
  };
}
