import type { Place } from "../../geometry/numeric/places.ts";
import { formsIn, type LogicForm } from "./logic-form.ts";
import type { Annotation } from "./record.ts";

/** A logic form that has no counterpart in the fact language, or names something that the drawing lacks. */
export class Untranslatable extends Error {}

const POINT = /^[A-Z]\d*'{0,3}$/;

/** An annotation's points, lines and circles: what `$`, "the base" or "the height" refers to. */
export class Drawing {
  readonly positions: Record<string, Place> = {};
  readonly segments: [string, string][] = [];
  /** Each is an end, a point between, and the other end. */
  readonly betweens: [string, string, string][] = [];
  readonly onCircles: Map<string, Set<string>> = new Map();
  readonly forms: readonly LogicForm[];
  private readonly renamed = new Map<string, string>();

  constructor(record: Annotation, forms: readonly LogicForm[]) {
    this.forms = forms.flatMap(formsIn);
    const given = Object.entries(record.point_positions ?? {});
    const numbered = this.forms.map(({ head }) => head).filter((head) => /^point_\d+$/.test(head));
    for (const name of new Set([...given.map(([name]) => name), ...numbered]))
      if (!POINT.test(name)) this.renamed.set(name, `Z${this.renamed.size + 90}`);
    for (const [name, [x, y]] of given)
      if (x !== undefined && y !== undefined) this.positions[this.point(name)] = [x, y];
    for (const line of record.line_instances ?? []) {
      const [a, b, ...more] = (line.match(/[A-Za-z]_?\d*'*/g) ?? [])
        .filter((name) => this.isPoint(name))
        .map((name) => this.point(name));
      if (a && b && a !== b && more.length === 0) this.segments.push([a, b]);
    }
    for (const name of record.circle_instances ?? [])
      if (this.isPoint(name)) this.onCircles.set(this.point(name), new Set());
    for (const { head, args } of forms) {
      const [p, ...others] = args
        .flatMap(formsIn)
        .filter((form) => this.isPoint(form.head))
        .map((form) => this.point(form.head));
      const [a, b] = others;
      if (head === "PointLiesOnLine" && p && a && b) this.betweens.push([a, p, b]);
      if (head === "PointLiesOnCircle" && p && a)
        this.onCircles.set(a, (this.onCircles.get(a) ?? new Set<string>()).add(p));
    }
  }

  isPoint(name: string): boolean {
    return POINT.test(name.replace("_", "")) || this.renamed.has(name);
  }

  point(name: string): string {
    if (!this.isPoint(name)) throw new Untranslatable(`${name} is not a point`);
    return this.renamed.get(name) ?? name.replace("_", "");
  }

  hasPoint(name: string): boolean {
    return name in this.positions || this.onCircles.has(name) || this.segments.some((ends) => ends.includes(name));
  }

  /** Whether `p` is on the whole line through `a` and `b`. */
  isOnLine(p: string, a: string, b: string): boolean {
    return p === a || p === b || this.betweens.some((line) => [p, a, b].every((point) => line.includes(point)));
  }

  /** A quadrilateral's corners in the order that the drawing joins them, which need not be the order of its name. */
  inDrawnOrder(corners: string[]): string[] {
    const [a, b, c, d, ...more] = corners;
    if (!a || !b || !c || !d || more.length > 0) return corners;
    const joined = (p: string, q: string): boolean =>
      [...this.segments, ...this.betweens].some((line) => line.includes(p) && line.includes(q));
    const crossedAtAPoint = (p: string, q: string, r: string, s: string): boolean =>
      this.betweens.some(([, m]) => !corners.includes(m) && this.isBetween(p, m, q) && this.isBetween(r, m, s));
    const isDrawn = ([p, q, r, s]: readonly [string, string, string, string]): boolean =>
      joined(p, q) &&
      joined(q, r) &&
      joined(r, s) &&
      joined(s, p) &&
      !crossedAtAPoint(p, q, r, s) &&
      !crossedAtAPoint(q, r, s, p);
    const orders: [string, string, string, string][] = [
      [a, b, c, d],
      [a, b, d, c],
      [a, c, b, d],
    ];
    return orders.find(isDrawn) ?? corners;
  }

  private isBetween(a: string, middle: string, b: string): boolean {
    return this.betweens.some(([p, m, q]) => m === middle && ((p === a && q === b) || (p === b && q === a)));
  }

  /** The corners of the drawing's outline, in order. */
  outline(): string[] {
    const ends = this.segments.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]);
    let edges = ends.filter(
      ([a, b]) => !this.betweens.some(([p, , q]) => (p === a && q === b) || (p === b && q === a)),
    );
    for (let count = Infinity; edges.length < count; ) {
      count = edges.length;
      const all = edges;
      edges = all.filter((edge) => edge.every((end) => all.filter(([from]) => from === end).length > 1));
    }
    const loop = this.walkRound(edges);
    const corners = loop.filter(
      (p, i) => !this.isOnLine(p, loop.at(i - 1) as string, loop[(i + 1) % loop.length] as string),
    );
    if (corners.length < 3 || new Set(loop).size < loop.length)
      throw new Untranslatable("The drawing has no single outline");
    return corners;
  }

  /** Follows the outside of the edges. Without positions, it can do so only where there is never a choice of way. */
  private walkRound(edges: readonly (readonly [string, string])[]): string[] {
    const names = [...new Set(edges.flat())];
    const at = (name: string): Place => this.positions[name] ?? [0, 0];
    const forks = edges.length > 2 * names.length;
    if (forks && names.some((name) => !this.positions[name])) return [];
    const [start] = names.sort((a, b) => at(a)[0] - at(b)[0]);
    const loop: string[] = [];
    let [here, back] = [start, Math.PI];
    while (here !== undefined && loop.length <= names.length && (here !== start || loop.length === 0)) {
      const [from, last] = [here, loop.at(-1)];
      const heading = (to: string): number => Math.atan2(at(to)[1] - at(from)[1], at(to)[0] - at(from)[0]);
      const turn = (to: string): number => (heading(to) - back + 4 * Math.PI) % (2 * Math.PI);
      loop.push(from);
      [here] = edges
        .filter(([a, b]) => a === from && b !== last)
        .map(([, b]) => b)
        .sort((a, b) => turn(a) - turn(b));
      back = here ? heading(here) + Math.PI : 0;
    }
    return here === start ? loop : [];
  }

  /** The one marked perpendicular from a corner of the polygon to a side, as [corner, foot, ...side]. */
  altitude(corners: readonly string[]): [string, string, string, string] | null {
    const sides = corners.map((p, i) => [p, corners[(i + 1) % corners.length] as string] as const);
    const found = this.forms
      .filter(({ head, args }) => head === "Perpendicular" && args.every((line) => line.args.length === 2))
      .flatMap(({ args }) => [args, args.toReversed()])
      .flatMap((lines) => {
        const [up = [], along = []] = lines.map((line) => line.args.map(({ head }) => head));
        const [foot, top] = along.includes(up[0] as string) ? up : up.toReversed();
        const side = sides.find(([a, b]) => along.every((p) => this.isOnLine(p, a, b)));
        return foot && top && side && corners.includes(top)
          ? [[top, foot, ...side] as [string, string, string, string]]
          : [];
      });
    return found.find(([, foot]) => !corners.includes(foot)) ?? found[0] ?? null;
  }

  /** The side that is drawn lowest. */
  lowestSide(corners: readonly string[]): [string, string] {
    const sides = corners.map((p, i): [string, string] => [p, corners[(i + 1) % corners.length] as string]);
    const depth = (side: readonly string[]): number =>
      side.reduce((total, p) => total + (this.positions[p]?.[1] ?? 0), 0);
    return sides.reduce((best, side) => (depth(side) > depth(best) ? side : best));
  }
}
