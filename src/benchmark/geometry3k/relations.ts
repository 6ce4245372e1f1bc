import type { LogicForm } from "./logic-form.ts";
import { fail, isPolygon, type Terms } from "./terms.ts";

type Part = LogicForm | undefined;
type Rule = (terms: Terms, first: Part, second: Part, all: readonly LogicForm[]) => string | string[];

function equality(terms: Terms, first: Part, second: Part): string {
  const [line, role] = first?.head === "Line" ? [first, second] : [second, first];
  const shape = role?.args[0];
  if (line?.head === "Line" && shape && isPolygon(shape)) {
    const [name, corners] = [terms.line(line), terms.corners(shape)];
    if (role?.head === "HypotenuseOf") return `${name} is the hypotenuse of ${corners.join("")}`;
    if (role?.head === "AltitudeOf" && corners.length === 3) return altitude(terms, line, shape);
    if (role?.head === "BaseOf" && shape.head === "Isosceles" && corners.length === 3)
      return `${corners.join("")} is isosceles with base ${name}`;
    if (role?.head === "BaseOf") return `draw ${name}`;
  }
  const [left, right] = [terms.value(first), terms.value(second)];
  // The notation has no reflex angles or major arcs, so only the number tells.
  if (!(Number(right) > 180)) return `${left} = ${right}`;
  return `${left.replace(/^∠[A-Z]/, "reflex $&").replace(/^arc ([A-Z]\d*'*){2}$/, "major $&")} = ${right}`;
}

function altitude(terms: Terms, line: Part, shape: Part): string {
  const [ends, corners] = [terms.points(line), terms.corners(shape)];
  if (ends.every((p) => corners.includes(p))) return `${corners.join("")} is right`;
  return `${terms.line(line)} is an altitude of ${corners.join("")}`;
}

/** The point is on a side of the polygon, and halves it. */
function midpointOfSide(terms: Terms, point: string, shape: Part): string {
  const corners = terms.corners(shape);
  const sides = corners.map((p, i) => [p, corners[(i + 1) % corners.length] as string] as const);
  const side = sides.find(([a, b]) => terms.drawing.isOnLine(point, a, b)) ?? fail(shape);
  const [before, after] = [1, 3].map((step) => sides[(sides.indexOf(side) + step) % 4]?.join(""));
  // A trapezoid's legs are the sides that are not parallel.
  if (corners.length === 4) terms.implied.push(`${before} ∥ ${after}`);
  return `${point} is the midpoint of ${side.join("")}`;
}

function midsegment(terms: Terms, line: Part, shape: Part): string[] {
  const [ends, corners] = [terms.points(line), terms.corners(shape)];
  const onSides = ends.every((p) => corners.some((a, i) => terms.drawing.isOnLine(p, a, corners.at(i - 1) as string)));
  if (!onSides) return [`${terms.line(line)} is a midsegment of ${corners.join("")}`];
  return ends.map((p) => midpointOfSide(terms, p, shape));
}

const centre =
  (noun: string): Rule =>
  (terms, point, shape) =>
    `${terms.point(point)} is the ${noun} of ${terms.polygon(shape)}`;

const enclosed: Rule = (terms, inner, outer) =>
  inner?.head === "Circle"
    ? `${terms.circle(inner)} is inscribed in ${terms.polygon(outer)}`
    : `${terms.polygon(inner)} is inscribed in ${terms.circle(outer)}`;

const RULES: Readonly<Record<string, Rule>> = {
  Equals: equality,
  // Points on segments are gathered into chains.
  PointLiesOnLine: (terms, point, line) =>
    terms.line(line).startsWith("line") ? `${terms.point(point)} on ${terms.line(line)}` : [],
  PointLiesOnCircle(terms, point, circle) {
    const radius = circle?.args[1]?.head ?? "radius";
    const known = radius.startsWith("radius") ? [] : [`radius of ${terms.circle(circle)} = ${radius}`];
    return [`${terms.point(point)} on ${terms.circle(circle)}`, ...known];
  },
  Parallel: (terms, one, other) => `${terms.line(one)} ∥ ${terms.line(other)}`,
  Perpendicular: (terms, one, other) => `${terms.line(one)} ⊥ ${terms.line(other)}`,
  Circle: (terms, point) => terms.circle(point),
  Line: (terms, _one, _other, all) => `draw ${terms.line({ head: "Line", args: all })}`,
  RightAngle: (terms, angle) => `${terms.angle(angle)} = 90`,
  Similar: (terms, one, other) => `${terms.polygon(one)} ~ ${terms.polygon(other)}`,
  Congruent(terms, one, other) {
    if (one?.head === "Circle") return `radius of ${terms.circle(one)} = radius of ${terms.circle(other)}`;
    return one && isPolygon(one) ? `${terms.polygon(one)} ≅ ${terms.polygon(other)}` : equality(terms, one, other);
  },
  Tangent: (terms, one, circle) =>
    `${one?.head === "Circle" ? terms.circle(one) : terms.line(one)} is tangent to ${terms.circle(circle)}`,
  BisectsAngle(terms, line, of) {
    if (of?.head !== "Triangle") return `${terms.line(line)} bisects ${terms.angle(of)}`;
    const corners = terms.corners(of);
    const at = corners.findIndex((p) => terms.points(line).includes(p));
    return `${terms.line(line)} bisects ∠${corners.at(at - 1)}${corners[at]}${corners[(at + 1) % 3]}`;
  },
  InscribedIn: enclosed,
  CircumscribedTo: (terms, outer, inner, all) => enclosed(terms, inner, outer, all),
  IntersectAt: (terms, _one, _other, all) =>
    all
      .slice(0, -1)
      .map((part) =>
        isPolygon(part)
          ? terms.polygon(part)
          : `${terms.point(all.at(-1))} on ${part.head === "Circle" ? terms.circle(part) : `line ${terms.points(part).join("")}`}`,
      ),
  IsMidpointOf: (terms, point, of) =>
    of?.head === "LegOf" || of?.head === "SideOf"
      ? midpointOfSide(terms, terms.point(point), of.args[0])
      : `${terms.point(point)} is the midpoint of ${of?.head === "Arc" ? terms.arc(of) : terms.line(of)}`,
  IsMedianOf: (terms, line, shape) =>
    terms.corners(shape).length === 3
      ? `${terms.line(line)} is a median of ${terms.polygon(shape)}`
      : midsegment(terms, line, shape),
  IsMidsegmentOf: midsegment,
  IsAltitudeOf: altitude,
  IsHypotenuseOf: (terms, line, shape) => `${terms.line(line)} is the hypotenuse of ${terms.polygon(shape)}`,
  IsDiagonalOf: (terms, line, shape) => [`draw ${terms.line(line)}`, terms.polygon(shape)],
  IsDiameterOf: (terms, line, circle) => `${terms.value(line)} is a diameter of ${terms.circle(circle)}`,
  IsRadiusOf: (terms, line, circle) => `${terms.line(line)} is a radius of ${terms.circle(circle)}`,
  IsChordOf: (terms, line, circle) => `${terms.line(line)} is a chord of ${terms.circle(circle)}`,
  IsPerpendicularBisectorOf: (terms, line, of) =>
    `${terms.line(line)} is the perpendicular bisector of ${terms.line(of)}`,
  IsCentroidOf: centre("centroid"),
  IsIncenterOf: centre("incentre"),
  IsCircumcenterOf: centre("circumcentre"),
  IsOrthocenterOf: centre("orthocentre"),
  IsSideOf: (terms, line, shape) => [`draw ${terms.line(line)}`, terms.polygon(shape)],
  Secant: (terms, line, circle) => [`draw ${terms.line(line)}`, terms.circle(circle)],
  UseTheorem: () => [],
};

/** The facts that one logic form states. */
export function relationFacts(terms: Terms, form: LogicForm): string[] {
  if (isPolygon(form)) {
    terms.corners(form);
    return [];
  }
  const rule = Object.hasOwn(RULES, form.head) ? RULES[form.head] : undefined;
  return [(rule ?? fail(form))(terms, form.args[0], form.args[1], form.args)].flat();
}
