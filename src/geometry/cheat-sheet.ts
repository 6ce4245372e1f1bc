/** Topics, each with lines that can be typed as they stand. */
export const EXAMPLES: readonly (readonly [topic: string, lines: readonly string[], note?: string])[] = [
  ["Lengths", ["AB = 13", "AB = 2x + 5", "AB = 4√3 cm", "AB = CD", "AD : DB = 2 : 3"]],
  [
    "Angles",
    ["∠ABC = 60°", "angle ABC = (2x + 5)°", "reflex ∠AOB = 220°", "BD bisects ∠ABC"],
    "the corner is the middle letter",
  ],
  ["Numbered angles", ["∠1 = ∠ABC", "∠1 + ∠2 = 230°"], "say which angle each number is"],
  [
    "Points",
    ["D on AB", "D on BC extended", "D on line AB", "M midpoint of AB", "A, B, C, D collinear in order"],
    "D on AB is between A and B",
  ],
  ["Lines", ["DE ∥ BC", "AB ⊥ CD", "AD ⊥ BC at D", "AC and BD meet at E", "draw AB, CD"]],
  [
    "Triangles",
    [
      "△ABC",
      "△ABC is equilateral",
      "△ABC ~ △DEF",
      "△ABC ≅ △DEF",
      "AD is a median of △ABC",
      "I is the incentre of △ABC",
    ],
    "also altitude, centroid, circumcentre, orthocentre",
  ],
  [
    "Polygons",
    ["ABCD is a rhombus", "ABCDE is regular", "area of ABC = 24", "perimeter of ABCD = 30"],
    "also square, rectangle, parallelogram, trapezoid, kite; name corners in order",
  ],
  [
    "Circles",
    [
      "A, B, C on circle O",
      "AB is a diameter of circle O",
      "PA tangent to circle O at A",
      "radius of circle O = 5",
      "circle O is inscribed in △ABC",
    ],
    "O is the centre; two around O are inner circle O and outer circle O",
  ],
  [
    "Arcs",
    [
      "arc AB = 80°",
      "major arc AB = 280°",
      "arc ACB = 200°",
      "length of arc AB = 3π",
      "area of sector AOB = 6π",
      "find area of region (PA, arc AB, BP)",
    ],
  ],
  ["Coordinates", ["A = (2, -3)", "slope of AB = 2", "bearing of B from A = 60°"]],
  [
    "Solids",
    [
      "radius of cone = 3",
      "slant height of cone = 5",
      "height of cuboid = 4",
      "find volume of cylinder",
      "find surface area of sphere",
    ],
    "also cube, prism, square pyramid; length, width, edge, base area, lateral area",
  ],
  ["Goals", ["find x", "find ∠CED", "find tan ∠ABC", "find area of ABCD − area of circle O", "find AB in terms of x"]],
];

/** A short guide to the fact language, for prompts and for /help. */
export const CHEAT_SHEET: string = EXAMPLES.map(
  ([topic, lines, note]) => `${topic}${note ? ` (${note})` : ""}: ${lines.join("; ")}`,
).join("\n");
