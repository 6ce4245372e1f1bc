import { expect, test } from "vitest";
import type { DataSet, Sample } from "../../../src/benchmark/data/data-set.ts";
import { createDataSets } from "../../../src/benchmark/data/data-sets.ts";
import { checkImages } from "../../../src/benchmark/data/images.ts";
import { type Selection, select, versionsOf } from "../../../src/benchmark/data/selection.ts";
import { needShared, sharedPath } from "../../support/shared.ts";

const dataSets = createDataSets({ folder: sharedPath("data") });
const FOUR = ["Text Dominant", "Text Lite", "Vision Dominant", "Vision Only"];

const made: DataSet = {
  name: "made",
  layout: "mathverse",
  samples: Array.from({ length: 788 }).flatMap((_, id) =>
    [...FOUR, "Vision Intensive"].map((version): Sample => {
      const questionType = id % 5 < 3 ? "multi-choice" : "free-form";
      return { id: String(id), version, questionType, question: "", answer: "1", images: [] };
    }),
  ),
  readImage: () => Promise.reject(new Error("No images")),
};
const pick = (selection: Partial<Selection>) => select(made, { versions: FOUR, split: "all", seed: 1, ...selection });
const ids = (samples: readonly Sample[]) => [...new Set(samples.map(({ id }) => id))];

test("the splits have the paper's sizes, and share no problem", () => {
  const dev = pick({ split: "dev", versions: ["Vision Dominant"] });
  const [train, held] = [pick({ split: "train" }), pick({ split: "test" })];
  expect([dev.length, train.length, held.length]).toEqual([200, 750, 250]);
  expect(dev.filter(({ questionType }) => questionType === "free-form")).toHaveLength(100);
  expect(ids([...dev, ...train, ...held])).toHaveLength(200 + 188 + 63);
});

test("the seed alone picks the problems, and a smaller size is the start of a larger", () => {
  expect(ids(pick({ limit: 5, versions: ["Text Lite"] }))).toEqual(ids(pick({ limit: 20 })).slice(0, 5));
  expect(ids(pick({ limit: 5, seed: 2 }))).not.toEqual(ids(pick({ limit: 5 })));
  expect(pick({ limit: 5 })).toHaveLength(20);
});

test("the starter set is there with no data folder", async () => {
  const starter = await createDataSets({ folder: "no such folder" }).open("starter", null);
  expect((await checkImages(starter, starter.samples)).size).toBeGreaterThanOrEqual(30);
});

test.for([
  ["mathverse", "mathverse", "Vision Dominant", 788],
  ["geometry3k", "geometry3k", "As given", 300],
  ["mathreal", "mathreal", "Photo Only", 60],
] as const)("%s is read in its own layout, with every image", async ([name, layout, version, problems], context) => {
  needShared(context);
  const dataSet = await dataSets.open(name, null);
  expect([dataSet.layout, versionsOf(dataSet)[0], ids(dataSet.samples).length]).toEqual([layout, version, problems]);
  expect((await checkImages(dataSet, dataSet.samples)).size).toBeGreaterThanOrEqual(problems);
});

test("a Vision Only problem tells the model nothing, and is graded with its choices", async (context) => {
  needShared(context);
  const { samples } = await dataSets.open("mathverse", null);
  expect(samples.find(({ id, version }) => id === "1" && version === "Vision Only")).toMatchObject({
    question: "",
    fullQuestion: expect.stringContaining("A:40°"),
  });
});
