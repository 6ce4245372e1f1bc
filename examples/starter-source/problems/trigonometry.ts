import { meet, ORIGIN, polar } from "../construct.ts";
import type { Problem } from "../problem.ts";

const rampTop = polar(32, 14);
const apex = polar(62, 9);
const towerTop = meet(ORIGIN, 30, [22, 0], 60);

export const trigonometry: Problem[] = [
  {
    id: "ramp-height",
    question: "Find BC to the nearest tenth of a metre.",
    inWords: "In triangle ABC, ∠B = 90°, ∠A = 32° and AC = 14 m. Find BC to the nearest tenth of a metre.",
    answer: "7.4 m",
    points: { A: ORIGIN, B: [rampTop[0], 0], C: rampTop },
    lines: "ABCA",
    rightAngles: "ABC",
    angles: { BAC: "32°" },
    lengths: { AC: "14 m" },
    facts: ["triangle ABC"],
    find: "BC",
  },
  {
    id: "cosine-rule",
    question: "Find BC.",
    inWords: "In triangle ABC, AB = 16, AC = 14 and ∠A = 120°. Find BC.",
    answer: "26",
    points: { A: ORIGIN, B: [16, 0], C: polar(120, 14) },
    lines: "ABCA",
    angles: { BAC: "120°" },
    lengths: { AB: "16", AC: "14" },
    facts: ["triangle ABC"],
    find: "BC",
  },
  {
    id: "sine-rule",
    question: "Find AC to the nearest tenth.",
    inWords: "In triangle ABC, ∠B = 62°, ∠C = 41° and AB = 9. Find AC to the nearest tenth.",
    answer: "12.1",
    choices: ["6.7", "12.1", "13.4", "16.9"],
    points: { A: apex, B: ORIGIN, C: meet(apex, -41, ORIGIN, 0) },
    lines: "ABCA",
    angles: { ABC: "62°", ACB: "41°" },
    lengths: { AB: "9" },
    facts: ["triangle ABC"],
    find: "AC",
  },
  {
    id: "two-sightings",
    question: "CD is a tower. Find its exact height.",
    inWords:
      "A tower CD stands upright at C. A, B and C lie on level ground, on a line in that order. AB = 22, ∠DAC = 30° and ∠DBC = 60°. Find the exact height CD.",
    answer: "11√3",
    points: { A: ORIGIN, B: [22, 0], C: [towerTop[0], 0], D: towerTop },
    lines: "ACDA BD",
    rightAngles: "ACD",
    angles: { DAC: "30°", DBC: "60°" },
    lengths: { AB: "22" },
    facts: ["triangle ACD", "B on AC"],
    find: "CD",
  },
  {
    id: "tangent-ratio",
    question: "Find tan A.",
    inWords: "In triangle ABC, ∠C = 90°, AB = 29 and AC = 21. Find tan A.",
    answer: "20/21",
    choices: ["20/29", "21/29", "20/21", "21/20"],
    points: { A: ORIGIN, B: [21, 20], C: [21, 0] },
    lines: "ABCA",
    rightAngles: "ACB",
    lengths: { AB: "29", AC: "21" },
    facts: ["triangle ABC"],
    find: "tan ∠BAC",
  },
];
