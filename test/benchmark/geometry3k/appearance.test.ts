import { expect, test } from "vitest";
import { check } from "../../../src/geometry/index.ts";
import { angle, answer, length, onCircle, translate } from "./forms.ts";

const drawn = (lines: string, positions: Record<string, number[]> = {}) => ({
  line_instances: lines.split(" "),
  point_positions: positions,
});
const find = (ends: string): string[] => [`Find(LengthOf(Line(${[...ends]})))`];

test("two segments that meet without a bend are one line", () => {
  const at = (y: number) => drawn("AB BC BD", { A: [0, 0], B: [100, 0], C: [200, y], D: [150, 80] });
  const question = ["Find(MeasureOf(Angle(D,B,C)))"];
  expect(answer(question, [angle("ABD", 120)], at(2))).toBe(60);
  expect(answer(question, [angle("ABD", 120)], at(-20))).toBe("open");
});

test("the arm of a labelled angle is drawn, and may touch a circle whose centre is not", () => {
  const positions = { A: [0, 50], B: [50, 0], C: [-50, 0], P: [120, 52] };
  const labels = [...onCircle("ABC"), angle("PAB", 40)];
  expect(answer(["Find(MeasureOf(Arc(A,B)))"], labels, drawn("", positions))).toBe(80);
});

test("the ends of an arc that is asked about are on the circle", () => {
  const labels = [...onCircle("ST"), angle("RST", 63)];
  const positions = { O: [0, 0], R: [-45, -35], S: [0, 50], T: [40, -30] };
  expect(answer(["Find(MeasureOf(Arc(R,T)))"], labels, drawn("SR ST", positions))).toBe(126);
});

test("an angle with one letter is between the two lines that are drawn from it", () => {
  const labels = [...onCircle("NPQ"), angle("NOP", 120), angle("QOP", 100)];
  const positions = { O: [0, 0], P: [50, 0], N: [-25, 43], Q: [-9, -49] };
  expect(answer(["Find(MeasureOf(Angle(P)))"], labels, drawn("PN PQ", positions))).toBe(70);
});

test("the loose end of a marked perpendicular is its foot", () => {
  const labels = ["Perpendicular(Line(A,H),Line(B,C))", length("AH", 4), length("BC", 6)];
  expect(answer(["Find(AreaOf(Triangle(A,B,C)))"], labels, drawn("AB BC CA AH"))).toBe(12);
});

test("a point of a line that is drawn past its end is not between", () => {
  const labels = ["PointLiesOnLine(P, Line(A, B))", length("AB", 5), length("BP", 2)];
  expect(answer(find("AP"), labels, drawn("AB", { A: [0, 0], B: [50, 0], P: [90, 0] }))).toBe(7);
  expect(answer(find("AP"), labels, drawn("AB", { A: [0, 0], B: [50, 0], P: [30, 0] }))).toBe(3);
});

test("one appearance that cannot hold does not cost the others", () => {
  const positions = { A: [0, 0], D: [40, 1], B: [100, 0], P: [0, 50], Q: [40, 50], R: [100, 50] };
  const labels = [length("AD", 4), length("DB", 6), length("AB", 9), length("PQ", 1), length("QR", 2)];
  expect(answer(find("PR"), labels, drawn("AB AD DB PR", positions))).toBe(3);
});

test("the point near the middle of a regular polygon is its centre", () => {
  const positions = { A: [0, 0], B: [100, 0], C: [100, 100], D: [0, 100], O: [58, 56] };
  expect(answer(["Regular(Polygon(A,B,C,D))", ...find("AC")], [length("OA", 3)], drawn("AB OA", positions))).toBe(6);
});

test("a value is withheld if the labels fit only when the drawing is folded over", () => {
  const positions = { O: [0, 0], A: [100, 0], B: [50, 87], C: [-77, 64] };
  const given = (whole: number) => [...onCircle("ABC"), angle("AOB", 100), angle("AOC", whole)];
  const question = ["Find(MeasureOf(Angle(B,O,C)))"];
  expect(answer(question, given(140), drawn("OA OB OC", positions))).toBe(40);
  const { verdict } = check(translate(question, given(20), drawn("OA OB OC", positions)));
  expect(verdict).toMatchObject({ kind: "unsupported", reason: "folded" });
});

test("a side with a point on it is still part of the outline", () => {
  const positions = { A: [0, 0], B: [60, 0], C: [60, 60], D: [0, 60], E: [30, -30] };
  const labels = [
    "Square(A,B,C,D)",
    length("AB", 6),
    "PointLiesOnLine(H, Line(C, D))",
    length("AE", 5),
    length("BE", 5),
  ];
  expect(answer(["Find(AreaOf(Shape($)))"], labels, drawn("AB BC CD DA AE EB", positions))).toBe(48);
});

test("the ends of a chord show where its circle is drawn", () => {
  const drawing = { ...drawn("AB OC", { O: [0, 0], A: [-50, 0], B: [50, 0], C: [0, 50] }), circle_instances: ["O"] };
  expect(answer(["IsDiameterOf(Line(A,B),Circle(O))", ...find("OC")], [length("AB", 8)], drawing)).toBe(4);
});

test("a segment with a label is drawn, though it is not listed", () => {
  const drawing = drawn("AB", { A: [0, 0], B: [60, 0], C: [100, 0] });
  expect(answer(find("AC"), [length("AB", 3), length("BC", 2)], drawing)).toBe(5);
});

test("a lettered line that is listed twice is one line", () => {
  const positions = { A: [0, 0], B: [100, 0], C: [30, 60], D: [130, 61], E: [126, 61] };
  const labels = [
    angle("ABC", 40),
    angle("BCD", "x"),
    "PointLiesOnLine(F, Line(C, D))",
    "PointLiesOnLine(F, Line(C, E))",
  ];
  const drawing = drawn("AB BC CD CE", { ...positions, F: [80, 60] });
  expect(answer(["Parallel(Line(m),Line(n))", "Find(x)"], labels, drawing)).toBe(40);
});

test("of two lines that both nearly touch a circle at one point, neither is taken as its tangent", () => {
  const drawing = drawn("AP AQ", { O: [0, 0], A: [0, 50], P: [120, 75], Q: [120, 25] });
  expect(translate([], onCircle("A"), drawing).facts.join()).not.toContain("tangent");
});

test("at a corner of a named polygon, an angle with one letter is the polygon's", () => {
  const question = ["Parallelogram(A,B,C,D)", "Find(MeasureOf(Angle(B)))"];
  expect(answer(question, [angle("DAB", 70)], drawn("AB BE"))).toBe(110);
});
