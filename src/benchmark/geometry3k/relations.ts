import { formsIn, type LogicForm } from "./logic-form.ts";
import { fail, isPolygon, isUnnamed, uncoloured } from "./shapes.ts";
import type { Terms } from "./terms.ts";

type Part = LogicForm | undefined;
type Rule = (terms: Terms, first: Part, second: Part, all: readonly LogicForm[]) => string | string[];

const sidesOf = (corners: readonly string[]): (readonly [string, string])[] =>
  corners.map((p, i) => [p, corners[(i + 1) % corners.length] as string]);

/** A line that equals one of these plays that part in the shape. */
const ROLES = ["HypotenuseOf", "AltitudeOf", "BaseOf", "MedianOf", "LegOf"];

function equality(terms: Terms, first: Part, second: Part): string | string[] {
  const [line, role] = first?.head === "Line" ? [first, second] : [second, first];
  const shape = role?.args[0];
  if (line?.head === "Line" && role && ROLES.includes(role.head) && shape && isPolygon(shape))
    return relationFacts(terms, { head: `Is${role.head}`, args: [line, shape] });
  if (first?.head === "Circle") return `radius of ${terms.circle(first)} = radius of ${terms.circle(second)}`;
  if (first && isPolygon(first)) {
    const [one, other] = [terms.polygon(first), terms.polygon(second)];
    return one === other ? [] : `${one} ≅ ${other}`;
  }
  const sides = [terms.value(first), terms.value(second)] as const;
  const [left, right] = Number.isFinite(Number(sides[0])) ? [sides[1], sides[0]] : sides;
  const lettered = sides.findIndex((side) => side.startsWith("line "));
  if (lettered >= 0) return terms.points(lettered === 0 ? second : first).map((p) => `${p} on ${sides[lettered]}`);
  // A definition, once it has been put in place of what it defines, says nothing more.
  if (left === right) return [];
  // The notation has no reflex angles or major arcs, so only the number tells.
  if (!(Number(right) > 180)) return `${left} = ${right}`;
  return `${left.replace(/^∠[A-Z]/, "reflex $&").replace(/^arc ([A-Z]\d*'*){2}$/, "major $&")} = ${right}`;
}

function altitude(terms: Terms, line: Part, shape: Part): string {
  const [ends, corners] = [terms.points(line), terms.corners(shape)];
  if (corners.length > 3) {
    const side = sidesOf(corners).find(([a, b]) =>
      ends.filter((p) => !corners.includes(p)).some((p) => terms.drawing.isOnLine(p, a, b)),
    );
    return side ? `${terms.line(line)} ⊥ ${side.join("")}` : `${terms.line(line)} = height of ${corners.join("")}`;
  }
  if (ends.every((p) => corners.includes(p))) return `${corners.join("")} is right`;
  return `${terms.line(line)} is an altitude of ${corners.join("")}`;
}

/** A base or a leg, which tells the other sides apart. */
const namedSide =
  (part: "base" | "leg"): Rule =>
  (terms, line, shape) => {
    const [ends, corners] = [terms.points(line), terms.corners(shape)];
    const sides = sidesOf(corners);
    const at = sides.findIndex((side) => side.every((p) => ends.includes(p)));
    const [side, next, far, last] = sides.map((_, i) => sides[(at + i) % sides.length]?.join(""));
    const kinds = formsIn(shape ?? fail(shape)).map(({ head }) => head);
    if (at >= 0 && kinds.includes("Trapezoid")) return part === "base" ? `${side} ∥ ${far}` : `${next} ∥ ${last}`;
    if (at >= 0 && kinds.includes("Isosceles") && !last)
      return part === "base" ? `${next} = ${far}` : `(${side} - ${next}) * (${side} - ${far}) = 0`;
    return `draw ${terms.line(line)}`;
  };

/** A perpendicular bisector of a triangle is that of the side which the drawing has it cross. */
function perpendicularBisector(terms: Terms, line: Part, of: Part): string | string[] {
  if (!of || !isPolygon(of)) return `${terms.line(line)} is the perpendicular bisector of ${terms.line(of)}`;
  const [name, corners] = [terms.line(line), terms.corners(of)];
  if (name.startsWith("line")) return [];
  const side = sidesOf(corners).find((ends) =>
    terms.points(line).some((p) => !ends.includes(p) && terms.drawing.isOnLine(p, ...ends)),
  );
  return `${name} is the perpendicular bisector of ${(side ?? fail(of)).join("")}`;
}

function intersection(terms: Terms, all: readonly LogicForm[]): string | string[] {
  const [point, parts] = [terms.point(all.at(-1)), all.slice(0, -1)];
  const bisected = terms.drawing.forms.filter(
    ({ head, args: [line, of] }) =>
      head === "IsPerpendicularBisectorOf" &&
      of?.head === "Triangle" &&
      parts.some((part) => JSON.stringify(part) === JSON.stringify(line)),
  );
  if (bisected.length >= 2) return `${point} is the circumcentre of ${terms.polygon(bisected[0]?.args[1])}`;
  return parts.flatMap((part) => {
    if (isPolygon(part)) return terms.polygon(part);
    if (part.head === "Circle") return `${point} on ${terms.circle(part)}`;
    const name = terms.line(part);
    return name.startsWith("line")
      ? `${point} on ${name}`
      : terms.points(part).includes(point)
        ? []
        : `${point} on line ${name}`;
  });
}

/** A right-angle mark stands where two lines meet. If they have no point in common, a loose end is that point. */
function perpendicular(terms: Terms, one: Part, other: Part): string[] {
  const fact = `${terms.line(one)} ⊥ ${terms.line(other)}`;
  if (fact.includes("line")) return [fact];
  const { drawing } = terms;
  const lines = [terms.points(one), terms.points(other)] as const;
  const isLoose = (p: string): boolean =>
    drawing.segments.filter((ends) => ends.includes(p)).length === 1 &&
    !drawing.betweens.flat().includes(p) &&
    ![...drawing.onCircles].some(([centre, on]) => centre === p || on.has(p));
  const [foot, ...others] = drawing.crossing(...lines) ? [] : lines.flat().filter(isLoose);
  if (!foot || others.length > 0) return [fact];
  return [fact, `${foot} on line ${lines.find((ends) => !ends.includes(foot))?.join("")}`];
}

/** A relation between each of several things and the next. */
const chained =
  (rule: (terms: Terms, one: Part, other: Part) => string | string[]): Rule =>
  (terms, first, second, all) =>
    all.length > 2 ? all.slice(1).flatMap((next, i) => rule(terms, all[i], next)) : rule(terms, first, second);

/** The point is on a side of the polygon, and halves it. */
function midpointOfSide(terms: Terms, point: string, shape: Part): string {
  const corners = terms.corners(shape);
  const sides = sidesOf(corners);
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
  Equals: chained(equality),
  Congruent: chained(equality),
  // Points on segments are gathered into chains.
  PointLiesOnLine: (terms, point, line) =>
    terms.line(line).startsWith("line") ? `${terms.point(point)} on ${terms.line(line)}` : [],
  PointLiesOnCircle: (terms, point, circle) => `${terms.point(point)} on ${terms.circle(circle)}`,
  Parallel: chained((terms, one, other) => `${terms.line(one)} ∥ ${terms.line(other)}`),
  Perpendicular: perpendicular,
  Point: () => [],
  Angle: () => [],
  Arc(terms, _one, _other, all) {
    terms.arc({ head: "Arc", args: all });
    return [];
  },
  Sector(terms, _one, _other, all) {
    const points = all.map((point) => terms.point(point));
    const centre = points.find((p) => terms.drawing.onCircles.has(p)) ?? points[0];
    const [from, to] = points.filter((p) => p !== centre);
    return `${centre}${from} = ${centre}${to}`;
  },
  Circle: (terms, _centre, _radius, all) => terms.circle({ head: "Circle", args: all }),
  Line: (terms, _one, _other, all) => `draw ${terms.line({ head: "Line", args: all })}`,
  RightAngle: (terms, angle) =>
    angle && isPolygon(angle) ? `${terms.polygon(angle)} is right` : `${terms.angle(angle)} = 90`,
  Similar: chained((terms, one, other) => `${terms.polygon(one)} ~ ${terms.polygon(other)}`),
  Tangent(terms, one, other, [, , point]) {
    const [touching, circle] = other?.head === "Circle" ? [one, other] : [other, one];
    // The lines that appear tangent are taken from the positions.
    if (touching && isUnnamed(touching)) return [];
    const name = touching?.head === "Circle" ? terms.circle(touching) : terms.line(touching);
    return `${name} is tangent to ${terms.circle(circle)}${point ? ` at ${terms.point(point)}` : ""}`;
  },
  BisectsAngle(terms, line, of) {
    if (of?.head === "Line")
      return `${terms.point({ head: "IntersectionOf", args: [line ?? fail(line), of] })} is the midpoint of ${terms.line(of)}`;
    if (of?.head !== "Triangle") return `${terms.line(line)} bisects ${terms.angle(of)}`;
    const corners = terms.corners(of);
    const at = corners.findIndex((p) => terms.points(line).includes(p));
    return `${terms.line(line)} bisects ∠${corners.at(at - 1)}${corners[at]}${corners[(at + 1) % 3]}`;
  },
  InscribedIn: enclosed,
  CircumscribedTo: (terms, outer, inner, all) => enclosed(terms, inner, outer, all),
  IntersectAt: (terms, _one, _other, all) => intersection(terms, all),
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
  IsPerpendicularBisectorOf: perpendicularBisector,
  IsBaseOf: namedSide("base"),
  IsLegOf: namedSide("leg"),
  IsCentroidOf: centre("centroid"),
  IsIncenterOf: centre("incentre"),
  IsCircumcenterOf: centre("circumcentre"),
  IsOrthocenterOf: centre("orthocentre"),
  IsSideOf: (terms, line, shape) => [`draw ${terms.line(line)}`, terms.polygon(shape)],
  Secant: (terms, line, circle) => [`draw ${terms.line(line)}`, terms.circle(circle)],
  UseTheorem: () => [],
};

/** The facts that one logic form states. */
export function relationFacts(terms: Terms, written: LogicForm): string[] {
  const form = uncoloured(written);
  if (form.head === "Right" && form.args[0]?.head === "Angle") return [`${terms.angle(form.args[0])} = 90`];
  if (isPolygon(form)) {
    terms.corners(written);
    return [];
  }
  const rule = Object.hasOwn(RULES, form.head) ? RULES[form.head] : undefined;
  return [(rule ?? fail(form))(terms, form.args[0], form.args[1], form.args)].flat();
}
