import { PARALLEL_CUT, type ScriptedProblem } from "../../test/support/checked-script.ts";

type Example = ScriptedProblem & { readonly name: string; readonly planted: string };

/** Model-labelled replies for two of the starter problems. */
export const EXAMPLES: readonly [Example, ...Example[]] = [
  {
    ...PARALLEL_CUT,
    name: "parallel-cut",
    planted: "the first reading takes 55° for 65°. The facts still make a figure, so only a second look can catch it.",
    misread: { "∠ABC = 55°": "∠ABC = 65°" },
  },
  {
    name: "chord-length",
    planted: "the first solution says AM = 15 − 9. That is false in the figure, so it is sent back and never posted.",
    question: "O is the centre of the circle. Find AB.",
    facts: ["A, B on circle O", "M on AB", "∠OMB = 90°", "OA = 15 cm", "OM = 9 cm"],
    positions: { A: [62, 328], B: [366, 328], M: [214, 328], O: [214, 214] },
    size: [428, 428],
    goal: "AB",
    firstTry: {
      steps: [
        { text: "AM = 15 − 9 = 6 cm.", claim: "AM = 6" },
        { text: "AB = 2 · 6 = 12 cm.", claim: "AB = 12" },
      ],
      answer: "AB = 12 cm",
    },
    steps: [
      { text: "In △OMA, $AM = \\sqrt{15^2 - 9^2} = 12$ cm.", reason: "Pythagoras' theorem.", claim: "AM = 12" },
      {
        text: "OM ⊥ AB, so AB = 2 · AM = 24 cm.",
        reason: "The perpendicular from the centre bisects a chord.",
        claim: "AB = 24",
      },
    ],
    answer: "AB = 24 cm",
  },
];
