import { curve, ORIGIN, polar } from "../construct.ts";
import type { Problem } from "../problem.ts";

const corner = polar(30, 7);

export const areas: Problem[] = [
  {
    id: "right-trapezoid",
    question: "Find the area of ABCD.",
    inWords:
      "In quadrilateral ABCD, the angles at A and D are right angles. AB = 14, BC = 10 and CD = 8. Find its area.",
    answer: "88",
    points: { A: ORIGIN, B: [14, 0], C: [8, 8], D: [0, 8] },
    lines: "ABCDA",
    rightAngles: "DAB ADC",
    lengths: { AB: "14", BC: "10", CD: "8" },
    facts: ["quadrilateral ABCD"],
    find: "area of ABCD",
  },
  {
    id: "sector-area",
    question: "O is the centre of the circle. Find the area of the shaded sector.",
    inWords: "A and B lie on a circle with centre O. OA = 9 and ∠AOB = 80°. Find the area of the minor sector AOB.",
    answer: "18π",
    choices: ["4π", "18π", "36π", "63π"],
    points: { O: ORIGIN, A: polar(0, 9), B: polar(80, 9) },
    circle: "OA",
    lines: "AOB",
    shaded: [ORIGIN, ...curve(ORIGIN, 9, 9, 0, 80)],
    angles: { AOB: "80°" },
    lengths: { OA: "9" },
    facts: ["A, B on circle O"],
    find: "area of sector AOB",
  },
  {
    id: "segment-area",
    question: "O is the centre of the circle. Find the exact area of the shaded region.",
    inWords:
      "A and B lie on a circle with centre O. OA = 6 and ∠AOB = 90°. Find the exact area between the chord AB and the minor arc AB.",
    answer: "9π − 18",
    points: { O: ORIGIN, A: polar(0, 6), B: polar(90, 6) },
    circle: "OA",
    lines: "AOBA",
    shaded: curve(ORIGIN, 6, 6, 0, 90),
    rightAngles: "AOB",
    lengths: { OA: "6" },
    facts: ["A, B on circle O", "segment AB"],
    find: "area of region AB, arc BA",
  },
  {
    id: "square-corner",
    question: "ABCD is a square, and the arc has its centre at A. Find the shaded area.",
    inWords:
      "ABCD is a square with AB = 8. An arc with centre A runs inside it from B to D. Find the area bounded by BC, CD and the arc.",
    answer: "64 − 16π",
    choices: ["64 − 16π", "16π − 32", "64 − 8π", "16π"],
    points: { A: ORIGIN, B: [8, 0], C: [8, 8], D: [0, 8] },
    lines: "ABCDA",
    curves: [curve(ORIGIN, 8, 8, 0, 90)],
    shaded: [[8, 8], ...curve(ORIGIN, 8, 8, 0, 90)],
    lengths: { AB: "8" },
    facts: ["ABCD is a square", "B, D on circle A"],
    find: "area of region BC, CD, arc DB",
  },
  {
    id: "leaning-parallelogram",
    question: "ABCD is a parallelogram. Find its area.",
    inWords: "In parallelogram ABCD, AB = 12, AD = 7 and ∠ABC = 150°. Find its area.",
    answer: "42",
    points: { A: ORIGIN, B: [12, 0], C: polar(0, 12, corner), D: corner },
    lines: "ABCDA",
    angles: { ABC: "150°" },
    lengths: { AB: "12", AD: "7" },
    facts: ["ABCD is a parallelogram"],
    find: "area of ABCD",
  },
];
