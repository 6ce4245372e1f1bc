import { splitFormulas } from "./formulas.ts";
import {
  DROPPED,
  DROPPED_WITH_ARGUMENT,
  FUNCTION_NAMES,
  NUMBER_SETS,
  OPERATORS,
  PREFIXES,
  STYLES,
  SUBSCRIPTS,
  SUPERSCRIPTS,
  SYMBOLS,
} from "./tex-symbols.ts";

interface Cursor {
  readonly source: string;
  at: number;
  depth: number;
  /** Inside a formula, braces only group and line breaks are spaces. In prose they mean themselves. */
  formula: boolean;
}

const MAX_DEPTH = 40;
const COMMAND = /\\([a-zA-Z]{1,24}|[^a-zA-Z]?)/y;
const ATOM =
  /^(?:[\d.]+°?|[∠△√]?(?:[\d.]+|\p{Lu}+|\p{L}|\p{Ll}{3,}|\p{Lu}\p{Ll}+)[₀-₉′']*[⁰¹²³⁴-⁹]*|(?:√|[a-z]{3})?\(\)|d[a-z])$/u;

/** Text with LaTeX in it, delimited or bare, as Unicode that means the same. Displayed formulas get their own line. */
export function plainMath(text: string): string {
  return splitFormulas(text)
    .map(({ kind, source }) => {
      const plain = texToUnicode(source, kind !== "text");
      return kind === "display" ? `\n${plain}\n` : plain;
    })
    .join("");
}

export function texToUnicode(source: string, formula: boolean): string {
  const plain = sequence({ source, at: 0, depth: 0, formula }).replace(/[ \t]+/g, " ");
  return formula
    ? plain
        .replace(/ ?\n ?/g, "\n")
        .replace(/(?<=[([]) | (?=[)\],°])|(?<=\d) (?=[π√])/g, "")
        .trim()
    : plain;
}

function sequence(cursor: Cursor): string {
  const pieces: string[] = [];
  let previous = "";
  while (cursor.at < cursor.source.length) {
    if (cursor.source[cursor.at] === "}" && cursor.depth > 0) {
      cursor.at++;
      break;
    }
    const piece = next(cursor, previous);
    pieces.push(piece);
    previous = (previous + piece).slice(-8);
  }
  return pieces.join("");
}

/** `previous` is the end of what has been written so far, which decides where brackets are needed. */
function next(cursor: Cursor, previous: string): string {
  const char = cursor.source[cursor.at] ?? "";
  if (char === "\\") return nested(cursor, () => command(cursor, previous));
  cursor.at++;
  if (char === "{" && (cursor.formula || cursor.depth > 0)) return nested(cursor, () => sequence(cursor));
  if (char === "√" && cursor.source[cursor.at] === "{") return root(cursor);
  if (char === "^" || char === "_") return script(cursor, char, previous);
  if (!cursor.formula) return char === "$" && isStrayDollar(cursor, previous) ? "" : char;
  if (char === "&" || char === "}" || char === "$") return char === "&" ? " " : "";
  return /[\s~]/.test(char) ? " " : char;
}

/** An unpaired dollar sign that opens a formula, or ends a line after one, is a delimiter and not money. */
function isStrayDollar(cursor: Cursor, previous: string): boolean {
  const after = cursor.source.slice(cursor.at, cursor.at + 8);
  return (
    /^ ?(?:\\|[a-zA-Z]{1,3} ?[=(^])/.test(after) || (/^\.?(?:\n|$)/.test(after) && /\.\d+$|[)°²³]$/.test(previous))
  );
}

function nested(cursor: Cursor, read: () => string): string {
  if (cursor.depth >= MAX_DEPTH) {
    cursor.at++;
    return "";
  }
  cursor.depth++;
  const text = read();
  cursor.depth--;
  return text;
}

function take(cursor: Cursor, pattern: RegExp): string | null {
  pattern.lastIndex = cursor.at;
  const found = pattern.exec(cursor.source)?.[0] ?? null;
  cursor.at += found?.length ?? 0;
  return found;
}

function argument(cursor: Cursor): string {
  take(cursor, /\s*/y);
  if (cursor.source[cursor.at] === "}") return "";
  const { formula } = cursor;
  cursor.formula = true;
  const text = nested(cursor, () => next(cursor, ""));
  cursor.formula = formula;
  return text;
}

function upcoming({ source, at }: Cursor): string {
  return source.slice(at, at + 40).replace(/^(?:\s|\\[,;! ])+/, "");
}

function command(cursor: Cursor, previous: string): string {
  const name = commandName(cursor);
  const operator = OPERATORS.get(name);
  if (operator) return ` ${operator} `;
  const prefix = PREFIXES.get(name);
  if (prefix) {
    take(cursor, / */y);
    return prefix;
  }
  const symbol = SYMBOLS.get(name);
  if (symbol) return symbol;
  if (FUNCTION_NAMES.has(name)) {
    const gap = /^[(^_]|^\\left/.test(upcoming(cursor)) ? "" : " ";
    return `${/[\p{L}\d]$/u.test(previous) ? " " : ""}${name.replace("bmod", "mod")}${gap}`;
  }
  // Over a segment's name a bar adds nothing; over decimals it says that they repeat.
  if (name === "overline" || name === "bar")
    return argument(cursor).replace(/^\d+$/, (digits) => digits.replace(/\d/g, "$&\u0305"));
  if (STYLES.has(name)) return argument(cursor);
  if (DROPPED_WITH_ARGUMENT.has(name)) {
    argument(cursor);
    return name === "hspace" ? " " : "";
  }
  if (DROPPED.has(name)) {
    if (name === "left" || name === "right") take(cursor, /\./y);
    return "";
  }
  return structure(cursor, name, previous);
}

/** Reads `\angleABC` and `\circT` as the command that was meant and the letters after it. */
function commandName(cursor: Cursor): string {
  const name = take(cursor, COMMAND)?.slice(1) ?? "";
  const meant = /^[a-z]+(?=[A-Z])/.exec(name)?.[0] ?? "";
  const known = (word: string): boolean => [OPERATORS, PREFIXES, SYMBOLS, FUNCTION_NAMES].some((set) => set.has(word));
  if (known(name) || !known(meant)) return name;
  cursor.at -= name.length - meant.length;
  return meant;
}

function structure(cursor: Cursor, name: string, previous: string): string {
  switch (name) {
    case "frac":
    case "dfrac":
    case "tfrac":
    case "cfrac":
      return fraction(cursor, previous);
    case "sqrt":
      return root(cursor);
    case "binom":
      return `C(${argument(cursor)}, ${argument(cursor)})`;
    case "mathbb":
      return argument(cursor).replace(/[RZNQC]/g, (letter) => NUMBER_SETS.get(letter) ?? letter);
    case "vec":
    case "overrightarrow":
      return `vec(${argument(cursor).trim()})`;
    case "hat":
    case "widehat": {
      // Over two letters a hat is an arc; over one or three, an angle.
      const under = argument(cursor).trim();
      return /^[A-Z]{2}$/.test(under) ? `⌢${under}` : /^[A-Z]+$/.test(under) ? `∠${under}` : `${under}\u0302`;
    }
    case "overarc":
    case "overparen":
    case "wideparen":
    case "arc":
      return `⌢${argument(cursor).trim()}`;
    case "overset":
    case "stackrel":
    case "underset": {
      const [mark, base] = [argument(cursor).trim(), argument(cursor)];
      return mark === "⌢" ? `⌢${base.trim()}` : `${base}(${mark})`;
    }
    case "not": {
      const negated = `${argument(cursor).trim()}\u0338`;
      return ` ${negated.normalize("NFC")} `;
    }
    case "tag":
      return ` (${argument(cursor)})`;
    case "begin":
    case "end":
      return environment(cursor, name);
    case "\\":
    case "newline":
      take(cursor, /\[\d{1,3}[a-z]{2}\]/y);
      return "\n";
    case "quad":
    case "qquad":
      return " ";
    default:
      if (/^[()[\]]?$/.test(name)) return "";
      if (/^[\s,;:]$/.test(name)) return " ";
      return cursor.source[cursor.at] === "{" ? `${name}(${argument(cursor)})` : name;
  }
}

function environment(cursor: Cursor, edge: "begin" | "end"): string {
  const kind = argument(cursor);
  if (edge === "begin" && /array|tabular/.test(kind)) argument(cursor);
  if (kind.endsWith("matrix")) return edge === "begin" ? "[" : "]";
  return kind === "cases" && edge === "begin" ? "\n" : "";
}

/** The text with each outermost bracket emptied, so that a pattern sees only its top level. */
function outline(text: string): string {
  let depth = 0;
  let top = "";
  for (const char of text) {
    if (char === ")") depth--;
    if (depth <= 0) top += char;
    if (char === "(") depth++;
  }
  return top;
}

function fraction(cursor: Cursor, previous: string): string {
  const [top, bottom] = [argument(cursor).trim(), argument(cursor).trim()];
  const above = /.[-+−±/÷]|\p{L}{2} \p{Ll}{2}|\b(?:sin|cos|tan|ln|log) /u.test(outline(top)) ? `(${top})` : top;
  const plain = `${above}/${ATOM.test(outline(bottom)) ? bottom : `(${bottom})`}`;
  if (/(?<![\d.])\d+ ?$/.test(previous) && /^\d+\/\d+$/.test(plain) && Number(top) < Number(bottom)) return ` ${plain}`;
  const after = upcoming(cursor);
  const factorFollows = cursor.formula
    ? /^(?:[\p{L}\d(^]|\\(?:[dt]?frac|sqrt|left|pi|theta|alpha|beta|angle|sin|cos|tan|ln|over|wide|vec))/u.test(after)
    : /^(?:[(^π√]|[a-zA-Z](?![a-zA-Z])|[A-Z]{2}|\\(?:sqrt|left|pi))/.test(after);
  const factorBefore = cursor.formula ? /[\p{L}\d)²³/÷] *$/u : /[\d)²³/÷π] *$/;
  const word = /\p{L}{4} +$/u.test(previous);
  return factorFollows || (factorBefore.test(previous) && !word) ? `(${plain})` : plain;
}

function root(cursor: Cursor): string {
  const degree = take(cursor, /\[[^\]]{1,10}\]/y)?.slice(1, -1);
  const under = (take(cursor, / *\d+(?:\.\d+)?/y) ?? argument(cursor)).trim();
  const body = /^(?:[\d.]+|\p{L}|\(\))$/u.test(outline(under)) ? under : `(${under})`;
  if (degree && !/^[234]$/.test(degree)) return `${body}^(1/${degree})`;
  const sign = degree === "3" ? "∛" : degree === "4" ? "∜" : "√";
  // Without the space, √3x reads as the root of 3x.
  return `${sign}${body}${/^[a-zA-Z\d]/.test(cursor.source[cursor.at] ?? "") ? " " : ""}`;
}

function script(cursor: Cursor, mark: "^" | "_", previous: string): string {
  const following = cursor.source.slice(cursor.at, cursor.at + 12);
  if (following.startsWith("(") || following === "") return mark;
  let text: string;
  if (cursor.formula || /^(?:\{|\\[a-z])/.test(following)) {
    text = (take(cursor, /-?\d+(?:\.\d+)?/y) ?? argument(cursor)).trim();
  } else {
    // In prose only x^2 and a_1 are scripts; snake_case and ^_^ are not.
    const base = mark === "^" ? /[\p{L}\d)]$/u : /(?<!\p{L})\p{L}{1,2}$/u;
    const digits = base.test(previous) ? take(cursor, mark === "^" ? /-?\d+(?!\d|\.\d)/y : /\d+(?!\w)/y) : null;
    if (digits === null) return mark;
    text = digits;
  }
  if (/^(?:[°′*]*|△.*)$/.test(text)) return text;
  if (mark === "^" && /^(?:∘|th|st|nd|rd)$/.test(text)) return text.replace("∘", "°");
  const small = [...text.replaceAll(" ", "")].map((char) => (mark === "^" ? SUPERSCRIPTS : SUBSCRIPTS).get(char));
  if (small.every(Boolean)) return small.join("");
  return (mark === "^" ? /^(?:\p{L}|[\d.]+)$/u : /^[\p{L}\d]+$/u).test(text) ? `${mark}${text}` : `${mark}(${text})`;
}
