import { type Drawing, Untranslatable } from "./drawing.ts";
import type { LogicForm } from "./logic-form.ts";

/** Shapes that say something of their points, and how the fact language says it. */
const SHAPES: Readonly<Record<string, string>> = {
  Parallelogram: "a parallelogram",
  Rectangle: "a rectangle",
  Rhombus: "a rhombus",
  Square: "a square",
  Kite: "a kite",
  Trapezoid: "a trapezoid",
};
const PLAIN_SHAPES = "Triangle Quadrilateral Pentagon Hexagon Heptagon Octagon Polygon Shape".split(" ");
const COLOURS = "Shaded Blue Green Red Yellow Orange Purple".split(" ");
const ADJECTIVES = "Regular Equilateral Isosceles Right".split(" ");
const OPERATORS: Readonly<Record<string, string>> = {
  Add: "+",
  SumOf: "+",
  Sub: "-",
  Mul: "*",
  Div: "/",
  RatioOf: "/",
  Pow: "^",
};
const FUNCTIONS: Readonly<Record<string, string>> = {
  SinOf: "sin",
  CosOf: "cos",
  TanOf: "tan",
  CotOf: "cot",
  SqrtOf: "sqrt",
};

export function fail(form: LogicForm | undefined): never {
  throw new Untranslatable(`${form?.head || "An empty form"} has no counterpart here`);
}

export const isPolygon = ({ head }: LogicForm): boolean =>
  head in SHAPES || [...PLAIN_SHAPES, ...ADJECTIVES].includes(head);
const uncoloured = (form: LogicForm): LogicForm =>
  COLOURS.includes(form.head) && form.args[0] ? uncoloured(form.args[0]) : form;

/** Writes the parts of logic forms in the fact language, and collects the facts that they take for granted. */
export class Terms {
  readonly drawing: Drawing;
  implied: string[] = [];
  /** The polygons that have been called regular. */
  readonly regular: string[][] = [];

  constructor(drawing: Drawing) {
    this.drawing = drawing;
  }

  point(form: LogicForm | undefined): string {
    return form?.head === "Point" ? this.point(form.args[0]) : this.drawing.point(form?.head ?? "");
  }

  points(form: LogicForm | undefined): string[] {
    const [only, ...others] = form?.args ?? [];
    const run = only && others.length === 0 && /^[A-Z]{2,}$/.test(only.head) ? [...only.head] : null;
    return run ?? (form ?? fail(form)).args.map((arg) => this.point(arg));
  }

  line(form: LogicForm | undefined): string {
    const name = form?.args.length === 1 ? form.args[0]?.head : undefined;
    if (name && /^[a-z]$/.test(name)) return `line ${name}`;
    const ends = this.points(form);
    return ends.length === 2 ? ends.join("") : fail(form);
  }

  centre(form: LogicForm | undefined): string {
    const name = (form?.args[0] ?? form)?.head ?? "";
    const [only, ...others] = this.drawing.onCircles.keys();
    const named = this.drawing.isPoint(name) ? this.drawing.point(name) : null;
    // A question may call the drawing's one circle by a letter that the drawing does not have.
    const sole = only && others.length === 0 && !(named && this.drawing.hasPoint(named)) ? only : null;
    return sole ?? named ?? fail(form);
  }

  circle(form: LogicForm | undefined): string {
    return `circle ${this.centre(form)}`;
  }

  corners(written: LogicForm | undefined): string[] {
    const form = uncoloured(written ?? fail(written));
    if (ADJECTIVES.includes(form.head)) {
      const corners = this.corners(form.args[0]);
      const says = { Isosceles: corners.length === 4 ? "an isosceles trapezoid" : "isosceles", Right: "right" }[
        form.head
      ];
      this.implied.push(`${corners.join("")} is ${says ?? "regular"}`);
      if (form.head === "Regular") this.regular.push(corners);
      return corners;
    }
    const unnamed = form.args.every(({ head }) => head.startsWith("$"));
    // Which part is shaded is in the picture alone.
    if (unnamed && form !== written && form.head === "Shape") fail(written);
    const corners = unnamed ? this.drawing.outline() : this.drawing.inDrawnOrder(this.points(form));
    if (corners.length < 3 || (unnamed && form.head === "Shape" && this.drawing.onCircles.size > 0)) fail(form);
    this.implied.push(
      form.head in SHAPES ? `${corners.join("")} is ${SHAPES[form.head]}` : `${corners.join("")} is a polygon`,
    );
    return corners;
  }

  polygon(form: LogicForm | undefined): string {
    return this.corners(form).join("");
  }

  angle(form: LogicForm | undefined): string {
    const name = (form?.args.length === 1 ? form.args[0] : form)?.head ?? "";
    if (form?.args.length === 3) return `∠${this.points(form).join("")}`;
    const label = /^(?:\\?angle)?\s*(\d+|[a-z])$/.exec(name)?.[1];
    if (label) return /\d/.test(label) ? `∠${label}` : label;
    return /^[A-Z]{3}$/.test(name) ? `∠${name}` : `∠${this.drawing.point(name.replace(/^\\?angle\s*/, ""))}`;
  }

  arc(form: LogicForm): string {
    if (form.head === "Arc") {
      const [from, middle, to] = this.points(form);
      // An arc may be named by its central angle.
      return `arc ${from}${to && this.drawing.onCircles.has(middle as string) ? "" : (middle ?? "")}${to ?? ""}`;
    }
    const inner = this.arc(form.args[0] ?? fail(form));
    return form.head === "Major" && form.args[0]?.args.length === 2 ? `major ${inner}` : inner;
  }

  private extent(noun: "area" | "perimeter", written: LogicForm): string {
    const form = uncoloured(written);
    if (form.head === "Circle") return `${noun} of ${this.circle(form)}`;
    if (form.head === "Sector") {
      const points = this.points(form);
      // A sector is the one whose angle is labelled.
      const major = this.drawing.forms.some(
        ({ head, args: [measure, value] }) =>
          head === "Equals" &&
          measure?.head === "MeasureOf" &&
          Number(value?.head) > 180 &&
          measure.args[0]?.args.every((p) => points.includes(p.head)),
      );
      const central = this.drawing.forms.find(
        ({ head, args }) => head === "Angle" && args.length === 3 && args.every((p) => points.includes(p.head)),
      );
      return `${noun} of ${major ? "major " : ""}sector ${this.points(central ?? form).join("")}`;
    }
    return isPolygon(form) ? `${noun} of ${this.polygon(written)}` : fail(form);
  }

  private height(shape: LogicForm): { height: string; base: string } {
    const corners = this.corners(shape);
    const marked = this.drawing.altitude(corners);
    if (marked) return { height: marked[0] + marked[1], base: marked[2] + marked[3] };
    const base = this.drawing.lowestSide(corners);
    const top = corners.find((p) => !base.includes(p));
    const height =
      shape.head === "Trapezoid" ? `height of ${corners.join("")}` : `distance from ${top} to ${base.join("")}`;
    return { height, base: base.join("") };
  }

  /** Anything with a value. */
  value(form: LogicForm | undefined): string {
    const { head, args } = form ?? fail(form);
    const [first, second] = args;
    if (!first) return /^\\?angle/.test(head) ? this.angle(form) : head;
    const operator = OPERATORS[head];
    if (operator) return args.map((arg) => `(${this.value(arg)})`).join(` ${operator} `);
    if (FUNCTIONS[head]) return `${FUNCTIONS[head]}(${this.value(first)})`;
    switch (head) {
      case "Line":
        return this.line(form);
      case "Angle":
        return args.length === 2 ? fail(form) : this.angle(form);
      case "Arc":
      case "Major":
      case "Minor":
        return this.arc({ head, args });
      case "MeasureOf":
        return args.length === 3 || /^\d+$/.test(first.head) ? this.angle(form) : this.value(first);
      case "LengthOf":
        return second ? this.line(form) : this.value(first).replace(/^(major )?arc/, "length of $&");
      case "AverageOf":
        return `(${args.map((arg) => `(${this.value(arg)})`).join(" + ")}) / ${args.length}`;
      case "HalfOf":
        return `(${this.value(first)}) / 2`;
      case "SquareOf":
        return `(${this.value(first)})^2`;
      case "AreaOf":
        return this.extent("area", first);
      case "PerimeterOf":
      case "CircumferenceOf":
        return this.extent("perimeter", first);
      case "RadiusOf":
        return `radius of ${this.circle(first)}`;
      case "DiameterOf":
        return `diameter of ${this.circle(first)}`;
      case "HeightOf":
      case "AltitudeOf":
        return this.height(first).height;
      case "BaseOf":
        return this.height(first).base;
      case "SideOf":
        return this.corners(first).slice(0, 2).join("");
      case "HypotenuseOf": {
        const [a, b, c] = this.corners(first);
        // In a right triangle the squares of the legs add up to the square of the hypotenuse.
        return `sqrt((${a}${b}^2 + ${b}${c}^2 + ${c}${a}^2) / 2)`;
      }
      case "MedianOf":
        return `(area of ${this.polygon(first)}) / (height of ${this.polygon(first)})`;
      case "ScaleFactorOf":
        return `scale factor of ${this.polygon(first)} to ${this.polygon(second)}`;
      default:
        return fail(form);
    }
  }
}
