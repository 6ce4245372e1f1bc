import type { Place } from "../../geometry/numeric/places.ts";
import type { Drawing } from "./drawing.ts";

type Ends = readonly [string, string];

/** A point this near a line or a circle, as a share of the drawing, is drawn on it. */
const TOUCHING = 0.012;
/** The cosine of the angle to the radius within which a line appears tangent. */
const TANGENT = 0.09;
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
  readonly facts: string[] = [];

  constructor(drawing: Drawing) {
    this.drawing = drawing;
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
    const reach = joined(a) && joined(b) ? 2 * this.reach : this.reach;
    return Math.abs(cross(u, v)) / size(u) < reach && along > 3 * this.reach && along < size(u) - 3 * this.reach;
  }

  private findLines(): void {
    const { drawing } = this;
    const spans = [...drawing.segments, ...drawing.betweens.map(([a, , b]): Ends => [a, b])]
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

  private findCircles(): void {
    for (const [centre, on] of this.drawing.onCircles) {
      const radii = [...on].map((p) => size(this.from(centre, p))).sort((a, b) => a - b);
      const radius = radii[radii.length >> 1] ?? Number.NaN;
      for (const p of this.names) {
        if (on.has(p) || !(Math.abs(size(this.from(centre, p)) - radius) < 2 * this.reach)) continue;
        on.add(p);
        this.facts.push(`${p} on circle ${centre}`);
      }
      for (const line of this.lines) {
        const [touch, ...others] = line.filter((p) => on.has(p));
        if (!touch || others.length > 0) continue;
        const [a, b] = [line[0] as string, line.at(-1) as string];
        const [u, v] = [this.from(a, b), this.from(centre, touch)];
        if (Math.abs(dot(u, v)) < TANGENT * size(u) * size(v))
          this.facts.push(`${a}${b} is tangent to circle ${centre} at ${touch}`);
      }
    }
  }

  /** The point that is drawn in the middle of a regular polygon is its centre. */
  centreOf(corners: readonly string[]): string[] {
    const total = (p: string, axis: 0 | 1): number =>
      corners.reduce((sum, corner) => sum + this.from(p, corner)[axis], 0);
    const middle = this.names.find((p) => size([total(p, 0), total(p, 1)]) / corners.length < 4 * this.reach);
    return middle && !corners.includes(middle) ? [`${middle} is the centre of ${corners.join("")}`] : [];
  }

  /** The pairs of drawn lines that `count` statements such as m ∥ n are about, if just that many pairs run alike. */
  parallels(count: number): string[] {
    const ends = this.lines.map((line): Ends => [line[0] as string, line.at(-1) as string]);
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
