import { expect, test } from "vitest";
import { check } from "../../../src/geometry/index.ts";
import { angle, length, onCircle, translate } from "./forms.ts";

const on = (p: string, ends: string): string => `PointLiesOnLine(${p}, Line(${[...ends]}))`;
const square = (one: string, other: string): string => `Perpendicular(Line(${[...one]}), Line(${[...other]}))`;
const line = (ends: string): string => `LengthOf(Line(${[...ends]}))`;
const RECTANGLE = [length("AB", 3), length("BC", 7)];
const RINGS = ["PointLiesOnCircle(A, Circle(O, radius_0_0))", "PointLiesOnCircle(B, Circle(O, radius_0_1))"];
const SIMILAR = ["Similar(Triangle(A,B,C),Triangle(D,E,F))", length("AB", 6), length("DE", 3)];
const TRAPEZOID = [length("AB", 10), length("CD", 4), length("BC", 5)];

const CASES: [name: string, forms: string[], goal: string, value: number | string][] = [
  ["a radius inside a circle's name", ["Circle(O, 5)"], "AreaOf(Circle(O))", 25 * Math.PI],
  ["the question's radius for the diagram's circle", [...onCircle("A"), "Circle(O, 4)"], line("OA"), 4],
  ["a radius by its name", [...onCircle("A"), "Equals(radius_0_0, 4)"], line("OA"), 4],
  ["two circles with only their radii", [], "Sub(AreaOf(Circle(O,5)),AreaOf(Circle(O,3)))", 16 * Math.PI],
  [
    "concentric circles",
    [...RINGS, length("OA", 3), length("OB", 5)],
    "Sub(AreaOf(Circle(O,radius_0_1)),AreaOf(Circle(O,radius_0_0)))",
    16 * Math.PI,
  ],
  [
    "a sector of the second circle",
    [...RINGS, "PointLiesOnCircle(C, Circle(O, radius_0_1))", length("OA", 1), length("OB", 6), angle("BOC", 60)],
    "AreaOf(Sector(O,B,C))",
    6 * Math.PI,
  ],
  [
    "a major sector",
    [...onCircle("AB"), length("OA", 2), angle("AOB", 90)],
    "AreaOf(Major(Sector(O,A,B)))",
    3 * Math.PI,
  ],
  ["a sector by itself", ["Sector(O,A,B)", length("OA", 2)], line("OB"), 2],
  [
    "a shaded area that an equation defines",
    [
      "Square(A,B,C,D)",
      length("AB", 2),
      "InscribedIn(Circle(O),Square(A,B,C,D))",
      "Equals(AreaOf(Shaded(Shape($))),Sub(AreaOf(Square(A,B,C,D)),AreaOf(Circle(O))))",
    ],
    "AreaOf(Shaded(Shape($)))",
    4 - Math.PI,
  ],
  ["a rectangle's width", RECTANGLE, "WidthOf(Rectangle(A,B,C,D))", 3],
  ["a rectangle's length", RECTANGLE, "LengthOf(Rectangle(A,B,C,D))", 7],
  ["an isosceles triangle's leg", [length("AB", 4), length("BC", 9)], "LegOf(Isosceles(Triangle(A,B,C)))", 9],
  [
    "an isosceles trapezoid's leg",
    [...TRAPEZOID, "Parallel(Line(A,B),Line(C,D))"],
    "LegOf(Isosceles(Trapezoid(A,B,C,D)))",
    5,
  ],
  [
    "a trapezoid's base",
    [...TRAPEZOID, "IsBaseOf(Line(A,B),Isosceles(Trapezoid(A,B,C,D)))"],
    "AreaOf(Trapezoid(A,B,C,D))",
    28,
  ],
  ["a trapezoid's leg", ["IsLegOf(Line(B,C),Trapezoid(A,B,C,D))", angle("ABC", 70)], "MeasureOf(Angle(B,C,D))", 110],
  [
    "a triangle's base",
    ["IsBaseOf(Line(B,C),Isosceles(Triangle(A,B,C)))", angle("ABC", 70)],
    "MeasureOf(Angle(A))",
    40,
  ],
  [
    "a parallelogram's altitude",
    ["IsAltitudeOf(Line(D,E),Parallelogram(A,B,C,D))", on("E", "AB"), length("DE", 3), length("AB", 5)],
    "AreaOf(Parallelogram(A,B,C,D))",
    15,
  ],
  ["a line that equals a median", ["Equals(Line(A,M),MedianOf(Triangle(A,B,C)))", length("BC", 8)], line("BM"), 4],
  [
    "a line that bisects a segment",
    ["BisectsAngle(Line(B,D),Line(A,C))", on("D", "AC"), length("AC", 8)],
    line("AD"),
    4,
  ],
  [
    "where two lines meet",
    ["Rectangle(A,B,C,D)", length("AC", 10), "IsMidpointOf(IntersectionOf(Line(A,C),Line(B,D)),Line(B,E))"],
    line("DB"),
    10,
  ],
  [
    "perpendicular bisectors that meet",
    [
      "IsPerpendicularBisectorOf(Line(l),Triangle(P,Q,R))",
      "IsPerpendicularBisectorOf(Line(m),Triangle(P,Q,R))",
      "IntersectAt(Line(l),Line(m),Point(T))",
      length("TP", 8),
    ],
    line("TQ"),
    8,
  ],
  [
    "a triangle's perpendicular bisector",
    ["IsPerpendicularBisectorOf(Line(T,M),Triangle(P,Q,R))", on("M", "PQ"), length("TP", 8)],
    line("TQ"),
    8,
  ],
  [
    "equal sides that leave the angles free",
    ["Equilateral(Quadrilateral(A,B,C,D))", angle("ABC", 70)],
    "MeasureOf(Angle(B,C,D))",
    110,
  ],
  [
    "a right trapezoid",
    ["Right(Trapezoid(A,B,C,D))", "Parallel(Line(A,B),Line(C,D))", ...TRAPEZOID.slice(0, 2), angle("ABC", 45)],
    line("AD"),
    6,
  ],
  [
    "a regular polygon that is not drawn",
    ["Equals(PerimeterOf(Regular(Hexagon($))),12)"],
    "AreaOf(Regular(Hexagon($)))",
    6 * Math.sqrt(3),
  ],
  [
    "a name that runs through a point of a side",
    [on("M", "BC"), length("AB", 2)],
    "PerimeterOf(Regular(Pentagon(A,B,M,C,D,E)))",
    10,
  ],
  ["the scale factor of unnamed shapes", SIMILAR, "ScaleFactorOf(Shape($1),Shape($2))", 2],
  [
    "the similar shape whose area is not given",
    [...SIMILAR, "Equals(AreaOf(Triangle(A,B,C)),20)"],
    "AreaOf(Green(Triangle($)))",
    5,
  ],
  ["an unnamed shape that could be either of two", SIMILAR, "AreaOf(Green(Triangle($)))", "unsupported"],
  ["three equal things", [`Equals(${line("AB")},${line("CD")},7)`], line("AB"), 7],
  ["equal triangles", ["Equals(Triangle(A,B,C),Triangle(D,E,F))", length("AB", 7)], line("DE"), 7],
  [
    "a tangent named after its circle",
    ["Tangent(Circle(O),Line(P,A))", ...onCircle("A"), length("OA", 3), length("PA", 4)],
    line("OP"),
    5,
  ],
  [
    "a right angle in a right triangle",
    ["RightAngle(Triangle(A,B,C))", square("AB", "BC"), length("AB", 3), length("BC", 4)],
    line("AC"),
    5,
  ],
  [
    "a numbered angle with an underscore",
    ["Equals(MeasureOf(angle_1), 40)", angle("ABC", "MeasureOf(angle 1)")],
    "MeasureOf(Angle(A,B,C))",
    40,
  ],
  ["an arc named after its centre", [...onCircle("AB"), angle("AOB", 70)], "MeasureOf(Arc(O,A,B))", 70],
  ["a reflex angle after its number", ["Equals(250, MeasureOf(Angle(A,O,B)))"], "MeasureOf(Angle(A,O,B))", 110],
  [
    "lettered lines that are named by points too",
    [
      "Parallel(Line(m),Line(n))",
      "Equals(Line(m),Line(A,B))",
      "Equals(Line(C,D),Line(n))",
      "Quadrilateral(A,B,C,D)",
      "Trapezoid(A,B,C,D)",
      "IsBaseOf(Line(A,D),Trapezoid(A,B,C,D))",
      length("AB", 4),
    ],
    line("CD"),
    4,
  ],
  ["a number with a comma", [length("AB", "1,200")], `Div(${line("AB")},100)`, 12],
  ["a capital that stands for a number", ["Equals(AreaOf(Square(B,C,D,E)),A)", "Equals(A,49)"], line("BC"), 7],
  ["the measure of a vertex", ["Triangle(A,B,C)", "Equals(MeasureOf(A),50)", angle("ABC", 60)], "MeasureOf(C)", 70],
];

test.each(CASES)("%s", (_name, forms, goal, value) => {
  const translation = translate([...forms, `Find(${goal})`], []);
  const { verdict, rejected } = check(translation);
  if (typeof value === "string") return expect(verdict.kind).toBe(value);
  expect([...translation.skipped, ...rejected]).toEqual([]);
  expect(verdict).toMatchObject({ kind: "determined", value: expect.closeTo(value, 5) });
});
