import type { Place } from "../../geometry/numeric/places.ts";
import type { Drawing } from "./drawing.ts";

type Ends = readonly [string, string];

/** A point this near a line or a circle, as a share of the drawing, is drawn on it. */
const TOUCHING = 0.012;
/** A line appears tangent if it cuts no deeper into the circle than this share of the radius. */
const TANGENT = 0.04;
/** The sine of the bend within which two segments that meet end to end are one straight line. */
const STRAIGHT = 0.035;
/** A point this near the middle of a regular polygon, as a share of its radius, is the centre. */
const CENTRAL = 0.2;
/** The sine of the angle within which two lines can be the ones that are said to be parallel. */
const PARALLEL = 0.1;
const MOST_POINTS = 60;

const minus = (a: Place, b: Place): Place => [a[0] - b[0], a[1] - b[1]];
const size = (u: Place): number => Math.hypot(...u);
const dot = (u: Place, v: Place): number => u[0] * v[0] + u[1] * v[1];
const cross = (u: Place, v: Place): number => u[0] * v[1] - u[1] * v[0];

/**
 * What a reader takes from a textbook's diagram without any mark: which points lie on its lines and circles, which
 * lines touch a circle, and which lines its letters name. It never reads a length or an angle.
 */
export class Appearance {
  private readonly drawing: Drawing;
  private readonly names: readonly string[];
  private readonly reach: number;
  /** Each straight line of the drawing, as its points in order. */
  private readonly lines: string[][] = [];
  /** The listed segments, and those that a label or a mark is on. */
  private readonly strokes: readonly Ends[];
  readonly facts: string[] = [];

  constructor(drawing: Drawing) {
    this.drawing = drawing;
    const labelled = drawing.forms
      .filter(({ head, args }) => (head === "Angle" || head === "Line") && args.every((p) => drawing.isPoint(p.head)))
      .map(({ args }) => args.map((p) => drawing.point(p.head)))
      .flatMap((points) => points.slice(1).map((p, i): Ends => [points[i] as string, p]));
    this.strokes = [...drawing.segments, ...labelled];
    const names = Object.keys(drawing.positions);
    this.names = names.length <= MOST_POINTS ? names : [];
    this.reach = TOUCHING * Math.max(0, ...this.names.flatMap((a) => this.names.map((b) => size(this.from(a, b)))));
    if (this.reach === 0) return;
    this.findLines();
    this.findCircles();
  }

  private from(a: string, b: string): Place {
    const { positions } = this.drawing;
    return minus(positions[b] ?? [Number.NaN, 0], positions[a] ?? [Number.NaN, 0]);
  }

  private liesOn(p: string, [a, b]: Ends): boolean {
    const [u, v] = [this.from(a, b), this.from(a, p)];
    const along = dot(u, v) / size(u);
    const joined = (end: string): boolean =>
      this.drawing.segments.some((ends) => ends.includes(p) && ends.includes(end));
    // The annotation lists both parts of a divided line, so a point that is joined to both ends gets more benefit of the doubt.
    const reach = joined(a) && joined(b) ? 3 * this.reach : this.reach;
    return Math.abs(cross(u, v)) / size(u) < reach && along > 3 * this.reach && along < size(u) - 3 * this.reach;
  }

  /** The far ends of two segments that meet end to end without a bend. */
  private continued(): Ends[] {
    return this.names.flatMap((p) => {
      const ends = this.strokes
        .filter((segment) => segment.includes(p))
        .flat()
        .filter((end) => end !== p);
      return [...new Set(ends)].flatMap((a, i, all) =>
        all.slice(0, i).flatMap((b): Ends[] => {
          const [u, v] = [this.from(p, a), this.from(p, b)];
          return dot(u, v) < 0 && Math.abs(cross(u, v)) < STRAIGHT * size(u) * size(v) ? [[a, b]] : [];
        }),
      );
    });
  }

  private findLines(): void {
    const { drawing } = this;
    const spans = [...this.strokes, ...this.continued(), ...drawing.betweens.map(([a, , b]): Ends => [a, b])]
      .filter((ends) => size(this.from(...ends)) > 0)
      .sort((one, other) => size(this.from(...other)) - size(this.from(...one)));
    for (const [a, b] of spans) {
      if (this.lines.some((line) => line.includes(a) && line.includes(b))) continue;
      const stated = (p: string): boolean =>
        drawing.betweens.some(([c, q, d]) => q === p && [a, b].every((end) => end === c || end === d));
      const inner = this.names.filter((p) => stated(p) || this.liesOn(p, [a, b]));
      this.lines.push([a, ...inner.sort((p, q) => size(this.from(a, p)) - size(this.from(a, q))), b]);
      for (const p of inner.filter((point) => !drawing.isOnLine(point, a, b))) {
        this.facts.push(`${p} on ${a}${b}`);
        drawing.betweens.push([a, p, b]);
      }
    }
  }

  /** Where the centre is drawn or, if it is not, where three of the circle's points put it. */
  private centrePlace(centre: string, on: readonly string[]): Place {
    const { positions } = this.drawing;
    const [a = "", b = "", c = ""] = on.filter((p) => positions[p]);
    const [u, v, [x, y] = [Number.NaN, 0]] = [this.from(a, b), this.from(a, c), positions[a]];
    const [uu, vv, twice] = [dot(u, u), dot(v, v), 2 * cross(u, v)];
    return positions[centre] ?? [x + (v[1] * uu - u[1] * vv) / twice, y + (u[0] * vv - v[0] * uu) / twice];
  }

  private findCircles(): void {
    for (const [centre, on] of this.drawing.onCircles) {
      const middle = this.centrePlace(centre, [...on]);
      const spoke = (p: string): Place => minus(this.drawing.positions[p] ?? [Number.NaN, 0], middle);
      const radii = [...on]
        .map((p) => size(spoke(p)))
        .filter(Number.isFinite)
        .sort((a, b) => a - b);
      const radius = radii[radii.length >> 1] ?? Number.NaN;
      for (const p of this.names) {
        if (on.has(p) || !(Math.abs(size(spoke(p)) - radius) < 2 * this.reach)) continue;
        on.add(p);
        this.facts.push(`${p} on circle ${centre}`);
      }
      for (const touch of on) {
        const [line, ...rivals] = this.lines.filter((points) => {
          const outside = points.every((p) => p === touch || (!on.has(p) && !(size(spoke(p)) < radius)));
          const [u, v] = [this.from(points[0] as string, points.at(-1) as string), spoke(touch)];
          return points.includes(touch) && outside && Math.abs(cross(u, v)) > (1 - TANGENT) * size(u) * size(v);
        });
        // A circle has one tangent at a point.
        if (line && rivals.every((other) => other.filter((p) => line.includes(p)).length > 1))
          this.facts.push(`${line[0]}${line.at(-1)} is tangent to circle ${centre} at ${touch}`);
      }
    }
  }

  /** The point that is drawn in the middle of a regular polygon is its centre. */
  centreOf(corners: readonly string[]): string[] {
    const total = (p: string, axis: 0 | 1): number =>
      corners.reduce((sum, corner) => sum + this.from(p, corner)[axis], 0);
    const off = (p: string): number => size([total(p, 0), total(p, 1)]);
    const [middle] = this.names
      .filter((p) => off(p) < CENTRAL * off(corners[0] as string))
      .sort((p, q) => off(p) - off(q));
    return middle && !corners.includes(middle) ? [`${middle} is the centre of ${corners.join("")}`] : [];
  }

  /** The pairs of drawn lines that `count` statements such as m ∥ n are about, if just that many pairs run alike. */
  parallels(count: number): string[] {
    const distinct = this.lines.filter(
      (line, i) => !this.lines.slice(0, i).some((other) => other.filter((p) => line.includes(p)).length > 1),
    );
    const ends = distinct.map((line): Ends => [line[0] as string, line.at(-1) as string]);
    const alike = ends.flatMap((one, i) =>
      ends.slice(i + 1).flatMap((other) => {
        const [u, v] = [this.from(...one), this.from(...other)];
        const apart = Math.abs(cross(u, this.from(one[0], other[0]))) / size(u) > 4 * this.reach;
        return apart && Math.abs(cross(u, v)) < PARALLEL * size(u) * size(v)
          ? [`${one.join("")} ∥ ${other.join("")}`]
          : [];
      }),
    );
    return alike.length === count ? alike : [];
  }
}
