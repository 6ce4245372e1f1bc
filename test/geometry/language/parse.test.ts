import fc from "fast-check";
import { expect, test } from "vitest";
import { EXAMPLES } from "../../../src/geometry/cheat-sheet.ts";
import { explainParseError, parseLine, type Statement } from "../../../src/geometry/index.ts";
import { WORKED } from "../problems.ts";

const RUNS = { seed: 3, numRuns: 10 * Number(process.env.PROPERTY_RUNS ?? 60) };
const LINES = [...WORKED.flatMap(([facts]) => facts.split(" | ")), ...EXAMPLES.flatMap(([, lines]) => lines)];

function statements(line: string): readonly Statement[] {
  const parsed = parseLine(line);
  if (!parsed.ok) throw new Error(`${line}: ${parsed.error.message}`);
  return parsed.statements;
}

function expectRoundTrip(line: string): void {
  for (const statement of statements(line)) expect(statements(statement.text), line).toEqual([statement]);
}

test.each([
  [
    "∠ABC = 60°",
    "angle CBA = 60",
    "m∠ABC = 60 degrees",
    "$\\angle ABC = 60^\\circ$",
    "<ABC = 60",
    "angle abc is 60",
    "∠ＡＢＣ＝６０°",
  ],
  [
    "AB ∥ CD",
    "DC parallel to BA",
    "AB || CD",
    "AB // CD",
    "\\overline{AB} \\parallel \\overline{CD}",
    "AB and CD are parallel.",
  ],
  ["AB ⊥ CD", "AB perp CD", "AB \\perp CD", "line AB is perpendicular to line CD"],
  ["△ABC ~ △DEF", "triangle BCA is similar to triangle EFD", "\\triangle DEF \\sim \\triangle ABC"],
  ["AB = 2√3", "AB = 2 sqrt(3)", "AB = 2\\sqrt{3}", "- length of AB = 2*sqrt 3"],
  ["D on AB", "point D lies on segment BA", "D ∈ AB", "d on ab", "D is on line segment AB"],
  ["M midpoint of AB", "M is the mid-point of BA", "M bisects AB"],
  ["PA tangent to circle O at A", "AP touches ⊙O at A"],
  ["arc AB = 80°", "m\\widehat{AB} = 80^{\\circ}", "minor arc BA = 80"],
  ["AB = 7.5", "AB = 7,5", "AB\u00a0=\u00a07.50"],
  ["find area of ABC", "Find the area of triangle CAB.", "what is the area of △ABC?"],
])("%s has other spellings", (...spellings) => {
  expect(
    new Set(
      spellings.map((line) =>
        statements(line)
          .map(({ key }) => key)
          .join(),
      ),
    ).size,
  ).toBe(1);
});

test("different facts have different keys, and labels on one thing share a subject", () => {
  const [a, b, c, d] = ["∠ABC = 60", "∠CBA = 65", "△ABC ~ △DEF", "△ABC ~ △DFE"].flatMap(statements);
  expect(new Set([a, b, c, d].map((statement) => statement?.key)).size).toBe(4);
  expect(a?.subject).toBe(b?.subject);
});

test("a statement has plain words", () => {
  expect(["∠ABC = 60°", "A, B on circle O", "DE ∥ BC"].flatMap(statements).map(({ words }) => words)).toEqual([
    "angle ABC is 60°",
    "A, B are on circle O",
    "DE is parallel to BC",
  ]);
});

test.each([
  ["AB paralel CD", "paralel", /did you mean "parallel".*∥/],
  ["∠ABA = 60", "ABA", /names a point twice/],
  ["AB = ", "=", /not complete/],
  ["M midpoint of ABC", "ABC", /two points.*midpoint/],
])("the error in %s points at the word", (line, word, message) => {
  const parsed = parseLine(line);
  expect(parsed.ok || line.slice(parsed.error.start, parsed.error.end)).toBe(word);
  expect(parsed.ok || explainParseError(parsed.error)).toMatch(message);
});

test("print then parse is the identity, for every kind of fact", () => {
  for (const line of LINES) expectRoundTrip(line);
});

test("print then parse is the identity, for any expression", () => {
  const { expression } = fc.letrec<{ expression: string }>((tie) => ({
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        "2",
        "0.5",
        "13",
        "x",
        "y",
        "a",
        "m",
        "π",
        "AB",
        "A'C",
        "∠ABC",
        "∠2",
        "area of ABC",
        "arc AB",
        "radius of circle O",
      ),
      fc
        .tuple(tie("expression"), fc.constantFrom(..."+-*/^"), tie("expression"))
        .map(([a, operator, b]) => `(${a}) ${operator} (${b})`),
      fc.tuple(fc.constantFrom("-", "sqrt", "sin"), tie("expression")).map(([call, of]) => `${call}(${of})`),
    ),
  }));
  fc.assert(
    fc.property(expression, expression, (left, right) => expectRoundTrip(`${left} = ${right}`)),
    RUNS,
  );
});

test("no text makes the parser throw or hang", () => {
  const words = fc.array(
    fc.constantFrom(...LINES.flatMap((line) => line.split(" ")), ..."(){}[]|\\^,", "constructor", "__proto__"),
    { maxLength: 14 },
  );
  const texts = fc.oneof(
    fc.string({ unit: "binary" }),
    words.map((parts) => parts.join(" ")),
  );
  const nested = ["(", "|", "sin ", "√", "frac", "-(", "2^(", "a ", "AB, ", "sin(A", "2(", "tan^"].map(
    (open) => [`AB = ${open.repeat(100)}`] as [string],
  );
  fc.assert(
    fc.property(texts, (line) => {
      const parsed = parseLine(line);
      expect(parsed.ok || (parsed.error.start >= 0 && parsed.error.end <= line.length)).toBe(true);
    }),
    { ...RUNS, numRuns: 3 * RUNS.numRuns, examples: nested },
  );
});
