import type { Anchor, Figure, Place } from "./figure.ts";
import { ORIGIN } from "./kinds/coordinates.ts";
import { inWords, labelOf, print, printExpression } from "./language/print.ts";
import { type Expression, expressionsIn, isNamedAngle } from "./language/syntax.ts";
import { apart, heading } from "./numeric/places.ts";
import { pairs, type Vec } from "./numeric/plane.ts";
import { compile, evaluate, type Term } from "./numeric/term.ts";
import type { Built, Equation } from "./scene/build.ts";
import type { Arc, Mark, Scene, Shape } from "./scene/scene.ts";

export interface DrawnGoal {
  readonly of: Expression;
  readonly on: readonly Shape[];
  readonly value: string | null;
}

const TURN = 2 * Math.PI;

/** Turns a scene's terms into places in the unit square. */
class Canvas {
  private readonly x: Float64Array;
  private frame = { left: 0, top: 0, size: 1, turn: 0 };

  constructor(scene: Scene, x: Float64Array, level: readonly [Vec, Vec] | null) {
    this.x = x;
    if (level) this.frame.turn = -heading(this.place(level[0]), this.place(level[1]));
    const extremes = () => [
      ...[...scene.points].filter(([name]) => !name.startsWith("centre")).map(([, point]) => this.place(point)),
      ...[...scene.circles.values(), ...scene.alsoDrawn].flatMap(({ centre, radius }) =>
        [-1, 1].map((way) => this.place(centre).map((at) => at + way * this.number(radius)) as Place),
      ),
    ];
    // A figure stands on its level side.
    const above = (places: Place[]): boolean =>
      places.reduce((total, at) => total + at[1] - this.place((level as readonly Vec[])[0] as Vec)[1], 0) <= 0;
    if (level && !above(extremes())) this.frame.turn += Math.PI;
    const [xs, ys] = [0, 1].map((axis) => extremes().map((at) => at[axis] as number)) as [number[], number[]];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    this.frame = { ...this.frame, left, top, size: Math.max(Math.max(...xs) - left, Math.max(...ys) - top) || 1 };
  }

  number(term: Term): number {
    return evaluate(compile(term), this.x);
  }

  length(term: Term): number {
    return this.number(term) / this.frame.size;
  }

  place(point: Vec): Place {
    const { left, top, size, turn } = this.frame;
    const [x, y, cos, sin] = [this.number(point.x), this.number(point.y), Math.cos(turn), Math.sin(turn)];
    return [(x * cos - y * sin - left) / size, (x * sin + y * cos - top) / size];
  }

  private arc({ circle, from, sweep }: Arc) {
    const centre = this.place(circle.centre);
    return {
      centre,
      radius: this.length(circle.radius),
      start: heading(centre, this.place(from)),
      sweep: this.number(sweep),
    };
  }

  anchor(shape: Shape): Anchor {
    if (shape.kind === "segment") return { kind: "segment", from: this.place(shape.from), to: this.place(shape.to) };
    if (shape.kind === "arc") return { kind: "arc", ...this.arc(shape) };
    if (shape.kind === "angle") {
      const [a, vertex, b] = shape.points.map((point) => this.place(point)) as [Place, Place, Place];
      const turned = heading(vertex, b) - heading(vertex, a);
      const short = turned - TURN * Math.round(turned / TURN);
      return {
        kind: "angle",
        vertex,
        start: heading(vertex, a),
        sweep: shape.reflex ? short - Math.sign(short) * TURN : short,
      };
    }
    const outline = shape.outline.flatMap((part): Place[] => {
      if (!("circle" in part)) return [this.place(part)];
      const { centre, radius, start, sweep } = this.arc(part);
      const angles = Array.from({ length: 49 }, (_, i) => start + (sweep * i) / 48);
      return angles.map((angle) => [centre[0] + radius * Math.cos(angle), centre[1] + radius * Math.sin(angle)]);
    });
    return { kind: "region", outline, holes: [] };
  }
}

function numbersIn(value: unknown): number[] {
  return typeof value === "number"
    ? [value]
    : typeof value === "object" && value
      ? Object.values(value).flatMap(numbersIn)
      : [];
}

/** Equal for the same segment or angle, whichever way round it was named. */
function anchorKey(on: Anchor): string {
  if (on.kind === "segment")
    return [on.from, on.to]
      .map((at) => at.map((n) => n.toFixed(4)).join())
      .sort()
      .join(" ");
  const middle = on.kind === "angle" ? on.start + on.sweep / 2 : 0;
  const numbers =
    on.kind === "angle"
      ? [...on.vertex, Math.cos(middle) + 2, Math.sin(middle) + 2, Math.abs(on.sweep)]
      : numbersIn(on);
  return numbers.map((n) => n.toFixed(4)).join();
}

/** Joins marks that share a member into families, and numbers the families of each kind. */
function families(canvas: Canvas, marks: readonly Mark[]): Figure["marks"] {
  let groups: { kind: Mark["kind"]; members: Map<string, Anchor> }[] = [];
  for (const { kind, on } of marks) {
    const own = on.map((shape) => canvas.anchor(shape)).map((anchor) => [anchorKey(anchor), anchor] as const);
    const related = groups.filter((group) => group.kind === kind && own.some(([key]) => group.members.has(key)));
    const members = new Map([...related.flatMap((group) => [...group.members]), ...own]);
    groups = [...groups.filter((group) => !related.includes(group)), { kind, members }];
  }
  const counts = new Map<string, number>();
  return groups.flatMap(({ kind, members }) => {
    const anchors = [...members.values()];
    const family = `${kind} ${anchors[0]?.kind}`;
    counts.set(family, (counts.get(family) ?? 0) + 1);
    return anchors.map((on) => ({ kind, on, count: kind === "right" ? 1 : (counts.get(family) as number) }));
  });
}

/** Where an equation shows: as a label on one thing, as marks on two, or else as a note. */
function showing({ sentence, left, right }: Equation): { text: string; on: Shape } | Mark | null {
  const [on, other] = [...left.on, ...right.on];
  if (!on || on.kind === "region" || sentence.comparator !== "=") return null;
  const [a, b] = [sentence.left, sentence.right];
  if (a.type === "measure" && b.type === "measure")
    return other?.kind === on.kind ? { kind: "equal", on: [on, other] } : null;
  const name = [a, b].find(isNamedAngle);
  if (name && (a.type === "measure" || b.type === "measure")) return { text: printExpression(name).slice(1), on };
  const label = labelOf(sentence);
  if (label?.on.type !== "measure" || ["slope", "circumference of circle"].includes(label.on.name)) return null;
  const text = printExpression(label.written);
  if (on.kind === "angle" && /^90°?$/.test(text)) return { kind: "right", on: [on] };
  return { text: left.power === "angle" && /^[\d.]+$/.test(text) ? `${text}°` : text, on };
}

function strokes(scene: Scene, canvas: Canvas): Figure["segments"] {
  const { sketch } = scene;
  const at = (name: string): Place => canvas.place(scene.point(name));
  const longest = (line: Set<string>) =>
    pairs([...line].map(at)).sort((a, b) => apart(...b) - apart(...a))[0] as [Place, Place];
  const single = [...sketch.segments.values()]
    .filter((ends) => !sketch.areCollinear(...ends))
    .map(([a, b]) => [at(a), at(b)] as const);
  const named = [...scene.points.keys()]
    .filter((name) => /^line .* 1$/.test(name))
    .map((name) => [at(name), at(name.replace(/1$/, "2"))] as const);
  const solid = [...sketch.lines.map(longest), ...single, ...named].map(([from, to]) => ({ from, to, dashed: false }));
  if (!scene.points.has(ORIGIN)) return solid;
  const [x, y] = at(ORIGIN);
  const reach = (axis: 0 | 1): number => Math.max(...[...scene.points.keys()].map((name) => at(name)[axis]));
  return [
    ...solid,
    { from: [0, y], to: [reach(0), y], dashed: true },
    { from: [x, 0], to: [x, reach(1)], dashed: true },
  ];
}

/** The figure at `x`. `upright` keeps it as it lies; otherwise it is stood on its longest side. */
export function figureOf(
  { scene, givens, equations }: Built,
  x: Float64Array,
  goal: DrawnGoal | null,
  upright: boolean,
): Figure | null {
  const { sketch } = scene;
  if (sketch.points.size < 2 && scene.circles.size === 0) return null;
  const span = (ends: readonly [Vec, Vec]): number =>
    Math.hypot(...(["x", "y"] as const).map((axis) => (x[ends[0][axis].k] as number) - (x[ends[1][axis].k] as number)));
  const [base = null] = [...sketch.segments.values()].map((ends) => scene.at(ends)).sort((a, b) => span(b) - span(a));
  const canvas = new Canvas(scene, x, upright ? null : base);
  const shown = equations.map((equation) => ({ equation, as: showing(equation) }));
  const labels = new Map<string, Figure["labels"][number]>();
  for (const { as } of shown) {
    if (!as || !("text" in as)) continue;
    const on = canvas.anchor(as.on);
    const earlier = labels.get(anchorKey(on))?.text;
    labels.set(anchorKey(on), { text: earlier && earlier !== as.text ? `${earlier} = ${as.text}` : as.text, on });
  }
  const mentions = ({ sentence }: Equation): boolean =>
    goal?.of.type === "variable" &&
    expressionsIn(sentence).some((part) => part.type === "variable" && part.name === printExpression(goal.of));
  const highlighted = goal?.on.length
    ? goal.on
    : shown.flatMap(({ equation, as }) => (as && "text" in as && mentions(equation) ? [as.on] : []));
  const finite = (item: unknown): boolean => numbersIn(item).every((n) => Math.abs(n) < 50);
  const unmarked = givens.filter(
    ({ sentence }) => sentence.type === "relation" && ["similar", "congruent"].includes(sentence.name),
  );
  return {
    points: [...sketch.points].map((name) => ({ name, at: canvas.place(scene.point(name)) })),
    segments: strokes(scene, canvas),
    circles: [...scene.circles.values(), ...scene.alsoDrawn].map(({ centre, radius }) => ({
      centre: canvas.place(centre),
      radius: canvas.length(radius),
    })),
    marks: families(canvas, [...scene.marks, ...shown.flatMap(({ as }) => (as && "kind" in as ? [as] : []))]).filter(
      finite,
    ),
    labels: [...labels.values()].filter(finite),
    notes: [
      ...new Set(
        [...unmarked, ...shown.filter(({ as }) => !as).map(({ equation }) => equation)].map(({ sentence }) =>
          print(sentence),
        ),
      ),
    ],
    goal: goal && {
      name: printExpression(goal.of),
      value: goal.value,
      on: highlighted.map((shape) => canvas.anchor(shape)).filter(finite),
    },
    description: givens.map(({ sentence }) => inWords(sentence)),
  };
}
