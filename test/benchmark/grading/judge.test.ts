import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scriptedReply, testBench, writeSums } from "../../support/benchmark.ts";
import { FAILURES, type Reply } from "../../support/model-server.ts";

const judged = { dataSet: "sums", strategies: "direct", concurrency: 1, judge: "qwen" };

/** One answer in words, which the rules cannot grade. */
async function gradeWords(judge: string, ...replies: Reply[]) {
  const { run, folder, server } = await testBench({ script: ["Final Answer: its sides are all alike", ...replies] });
  writeFileSync(join(folder, "words.csv"), "question,answer\nWhat is special about ABCD?,It is a rhombus");
  const summary = await run({ ...judged, dataSet: "words", judge, scores: false });
  server.assertDone();
  return { ...summary, row: summary.rows[0], calls: server.calls };
}

test("the judge is asked only where the rules cannot tell", async () => {
  const { run, folder, server } = await testBench();
  writeSums(folder, 3);
  expect((await run({ ...judged, scores: false })).rows[0]?.gradedBy).toMatchObject({ rules: 3, judge: 0 });
  expect(server.callCount).toBe(3);

  const { row, calls, notes } = await gradeWords("qwen", '```json\n{"why":"\\(AB = BC\\)","verdict":"Correct"}\n```');
  expect(row).toMatchObject({
    right: 1,
    gradedBy: { rules: 0, judge: 1 },
    usage: { calls: 1 },
    judgeUsage: { calls: 1 },
  });
  expect(calls[1]?.prompt).toMatch(/It is a rhombus[\s\S]*its sides are all alike/);
  expect(notes.join()).toContain("scripted-model judges its own answers (direct)");
});

test.each([
  ["there is no judge", "none", []],
  ["the judge cannot tell", "qwen", ['{"why":"Vague.","verdict":"unclear"}']],
  ["the judge twice ignores the form", "qwen", ["Correct!", "Yes, correct."]],
])("an answer stays ungraded when %s", async (_, judge, replies) => {
  expect((await gradeWords(judge, ...replies)).row).toMatchObject({ right: 0, wrong: 0, ungraded: 1, total: 1 });
});

test("a judge that fails makes an error of grading, not a miss", async () => {
  const { row, notes } = await gradeWords("qwen", FAILURES.overloaded);
  expect(row).toMatchObject({ wrong: 0, errors: 1 });
  expect(notes[0]).toContain("1 error in grading (overloaded)");
});

test("solutions are scored, CoT-E weighs steps and answer, and each miss has a cause", async () => {
  const { run, folder, server } = await testBench({
    script: [
      {
        match: ({ prompt, system }) => prompt.includes("3 + 3") && system.startsWith("Solve"),
        reply: "It is hard to say",
        times: 2,
      },
    ],
    reply: (call) => scriptedReply(call, (problem) => problem === 1),
  });
  writeSums(folder, 3);
  const [row] = (await run(judged)).rows;

  expect(row).toMatchObject({ right: 1, gradedBy: { noAnswer: 1 }, causes: { perception: 1, format: 1, unknown: 0 } });
  expect(row?.scores.reasoning).toEqual({ mean: 3, count: 3, histogram: [0, 0, 2, 0, 0, 1] });
  expect(row?.scores.cotE.mean).toBeCloseTo((0.7 * 1 + 0.3 + 0.7 * 0.5 + 0) / 3, 9);
  const extractions = server.calls.filter(({ system }) => system.includes("List its key steps"));
  expect(extractions.map(({ prompt, imageCount }) => [prompt, imageCount])).toEqual([
    ["Add them.", 0],
    ["Add them.", 0],
  ]);
});

test("a row that never sees the diagram has no description score", async () => {
  const { run, folder } = await testBench();
  writeSums(folder, 1);
  const [row] = (await run({ ...judged, strategies: "text-only" })).rows;
  expect(row?.scores).toMatchObject({ reasoning: { mean: 5 }, description: { mean: null } });
});

test("scores out of range are refused, and the grade stands without them", async () => {
  const reply = '{"why":"","steps":[1,1],"reasoning":9,"description":4,"cause":"none"}';
  const { run, folder } = await testBench({ script: [{ match: "You review", reply, times: 2 }] });
  writeSums(folder, 1);
  const { rows, notes } = await run(judged);
  expect(rows[0]).toMatchObject({ right: 1, unscored: 1, scores: { reasoning: { count: 0 } } });
  expect(notes[0]).toContain("failed to score 1 solution");
});
