/** Gives the value of a variable. */
export type Scope = (name: string) => number;

export interface Expression {
  readonly variables: readonly string[];
  evaluate(scope?: Scope): number;
}

/** `degree` is what one ° is worth: 1, except inside a sine or its kin. */
type Term = (scope: Scope, degree: number) => number;

interface Parser {
  readonly tokens: readonly string[];
  readonly variables: Set<string>;
  at: number;
  insideBars: boolean;
  failed: boolean;
}

const MAX_LENGTH = 300;
const RADIAN = Math.PI / 180;
const TRIGONOMETRY: Readonly<Record<string, (x: number) => number>> = {
  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
  cot: (x) => 1 / Math.tan(x),
  sec: (x) => 1 / Math.cos(x),
  csc: (x) => 1 / Math.sin(x),
};
const FUNCTIONS = new Map(
  Object.entries({
    arcsin: Math.asin,
    arccos: Math.acos,
    arctan: Math.atan,
    ...TRIGONOMETRY,
    ln: Math.log,
    log: Math.log10,
    exp: Math.exp,
    abs: Math.abs,
  }),
);
const ROOTS = new Map([
  ["√", Math.sqrt],
  ["∛", Math.cbrt],
  ["∜", (x: number) => x ** 0.25],
]);
const CLOSERS = new Map(Object.entries({ "(": ")", "[": "]", "{": "}" }));
const FUNCTION_NAME = [...FUNCTIONS.keys()].join("|");
const VARIABLE = /(?:∠?[A-Z]+|∠\d|[a-zα-ορ-ω])(?:_[a-zA-Z\d]+)?/;
const TOKEN = new RegExp(
  String.raw`\d+ \d+/\d+(?![\d.^])|(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?|${FUNCTION_NAME}|${VARIABLE.source}|\S`,
  "g",
);
const IS_VARIABLE = new RegExp(`^${VARIABLE.source}$`);
const WORD = /[a-z]{3}|[A-Z][a-z]{2}|\b(?:or|is|to|of|at|on|in|no|if|as|it|so)\b/;
const INVALID: Term = () => Number.NaN;

/**
 * Parses arithmetic in standard notation, with implied products, or gives null.
 * It works in floating point on at most 300 characters, so no input takes long.
 */
export function parseExpression(text: string): Expression | null {
  if (text.length > MAX_LENGTH) return null;
  const source = text.replace(/(sin|cos|tan) ?\^\(-1\)/g, "arc$1");
  if (WORD.test(source.replace(new RegExp(`${FUNCTION_NAME}|_\\w+`, "g"), " "))) return null;
  const tokens = source.match(TOKEN) ?? [];
  const parser: Parser = { tokens, variables: new Set(), at: 0, insideBars: false, failed: false };
  const term = sum(parser);
  if (parser.failed || parser.at < tokens.length) return null;
  return { variables: [...parser.variables].sort(), evaluate: (scope = () => Number.NaN) => term(scope, 1) };
}

/** The value of an expression with no variables. It may be infinite, as the end of an interval is. */
export function constantValue(text: string): number | null {
  const expression = parseExpression(text);
  const value = expression?.variables.length === 0 ? expression.evaluate() : Number.NaN;
  return Number.isNaN(value) ? null : value;
}

function accept(parser: Parser, token: string): boolean {
  const found = parser.tokens[parser.at] === token;
  if (found) parser.at++;
  return found;
}

function combine(left: Term, right: Term, operation: (a: number, b: number) => number): Term {
  return (scope, degree) => operation(left(scope, degree), right(scope, degree));
}

function sum(parser: Parser): Term {
  let term = product(parser);
  for (;;) {
    if (accept(parser, "+")) term = combine(term, product(parser), (a, b) => a + b);
    else if (accept(parser, "-")) term = combine(term, product(parser), (a, b) => a - b);
    else return term;
  }
}

function product(parser: Parser): Term {
  let term = signed(parser);
  for (;;) {
    if (accept(parser, "/")) term = combine(term, signed(parser), (a, b) => a / b);
    else if (accept(parser, "*") || factorFollows(parser)) term = combine(term, signed(parser), (a, b) => a * b);
    else return term;
  }
}

function factorFollows({ tokens, at, insideBars, failed }: Parser): boolean {
  const token = tokens[at];
  if (token === undefined || failed) return false;
  if (token === "|") return !insideBars;
  if (/^[\d.]/.test(token)) return tokens[at - 1] === ")";
  // {8}{5} is a fraction that lost its command, not a product.
  if (token === "{") return tokens[at - 1] !== "}";
  return token === "π" || CLOSERS.has(token) || ROOTS.has(token) || FUNCTIONS.has(token) || IS_VARIABLE.test(token);
}

function signed(parser: Parser): Term {
  if (accept(parser, "+")) return signed(parser);
  if (!accept(parser, "-")) return power(parser);
  const term = signed(parser);
  return (scope, degree) => -term(scope, degree);
}

function power(parser: Parser): Term {
  const base = atom(parser);
  if (accept(parser, "°")) return (scope, degree) => base(scope, degree) * degree;
  return accept(parser, "^") ? combine(base, signed(parser), (a, b) => a ** b) : base;
}

function atom(parser: Parser): Term {
  const token = parser.tokens[parser.at++] ?? "";
  if (/^\.?\d/.test(token)) {
    const [whole = 0, top = 0, bottom = 1] = token.split(/[ /]/).map(Number);
    return () => whole + top / bottom;
  }
  if (token === "π") return () => Math.PI;
  if (token === "∞") return () => Number.POSITIVE_INFINITY;
  const root = ROOTS.get(token);
  if (root) {
    const under = atom(parser);
    return (scope, degree) => root(under(scope, degree));
  }
  const named = FUNCTIONS.get(token);
  if (named) return call(parser, named, token in TRIGONOMETRY);
  if (token === "|" || CLOSERS.has(token)) return bracketed(parser, token);
  if (IS_VARIABLE.test(token)) {
    parser.variables.add(token);
    return (scope) => scope(token);
  }
  parser.failed = true;
  return INVALID;
}

function bracketed(parser: Parser, opening: string): Term {
  const { insideBars } = parser;
  parser.insideBars = opening === "|";
  const inner = sum(parser);
  parser.insideBars = insideBars;
  if (!accept(parser, CLOSERS.get(opening) ?? "|")) parser.failed = true;
  return opening === "|" ? (scope, degree) => Math.abs(inner(scope, degree)) : inner;
}

function call(parser: Parser, apply: (x: number) => number, takesAngle: boolean): Term {
  const exponent = accept(parser, "^") ? atom(parser) : () => 1;
  const start = parser.at;
  const inBrackets = parser.tokens[start] === "(";
  let input = inBrackets ? atom(parser) : signed(parser);
  while (!inBrackets && /^[a-zα-ω]$/.test(parser.tokens[parser.at] ?? "")) {
    input = combine(input, power(parser), (a, b) => a * b);
  }
  // In geometry, sin 30 means degrees: nobody writes ten or more radians as a bare number.
  const bareDegrees = takesAngle && /^\(?\d{2,}(?:\.\d+)?\)?$/.test(parser.tokens.slice(start, parser.at).join(""));
  const scale = bareDegrees ? RADIAN : 1;
  return (scope, degree) => apply(input(scope, takesAngle ? RADIAN : degree) * scale) ** exponent(scope, degree);
}
