import { expect, test } from "vitest";
import { cancelBenchmark, openBenchmark, resumeBenchmark } from "../../src/benchmark/control.ts";
import { progressOf } from "../../src/benchmark/progress.ts";
import { runHere } from "../../src/benchmark/runner.ts";
import { changeTrial } from "../../src/store/benchmark-trials.ts";
import { changeBenchmark } from "../../src/store/benchmarks.ts";
import { RunFailure } from "../../src/transcript/outcome.ts";
import { problemOf, scriptedReply, testBench, writeSums } from "../support/benchmark.ts";
import { FAILURES } from "../support/model-server.ts";

const direct = { dataSet: "sums", strategies: "direct", concurrency: 1 };
const budget = { usd: 10, tokens: 1e6 };

test("every row runs on the same problems, and the loop is compared with the direct call", async () => {
  const { run, folder, server } = await testBench({
    reply: (call) => scriptedReply(call, (problem) => call.imageCount === 0 || problem > 7),
    delayMs: 2,
  });
  writeSums(folder, 10);
  const { state, rows, comparisons } = await run({ dataSet: "sums", strategies: "paper,direct", concurrency: 3 });

  expect(state).toBe("finished");
  expect(rows).toMatchObject([
    { label: "paper", right: 10, total: 10, gradedBy: { rules: 10, judge: 0 }, perProblem: { calls: 4, rounds: 1 } },
    { label: "direct", right: 3, wrong: 7, causes: { unknown: 7 }, perProblem: { calls: 1, rounds: 0 } },
  ]);
  expect(comparisons).toMatchObject([
    { row: "paper", against: "direct", difference: 0.7, p: expect.closeTo(1 / 64, 9) },
  ]);
  expect(server.callCount).toBe(50);
  expect(server.peakConcurrency).toBeLessThanOrEqual(3);
});

test("a failed call is an error, shown apart, and a resume runs only that trial again", async () => {
  const { start, finish, folder, server, bench } = await testBench({
    script: [{ match: "What is 2 +", reply: FAILURES.overloaded }],
  });
  writeSums(folder, 4);
  const { id } = await start(direct);
  const first = await finish(id);
  expect(first.rows[0]).toMatchObject({ total: 4, right: 3, wrong: 0, errors: 1, accuracy: 0.75 });
  expect(first.notes[0]).toContain("1 error in solving (overloaded)");

  await resumeBenchmark(bench.db, await openBenchmark(bench.db, id), budget);
  expect((await finish(id)).rows[0]).toMatchObject({ right: 4, errors: 0 });
  expect(server.callCount).toBe(5);
  await expect(resumeBenchmark(bench.db, await openBenchmark(bench.db, id), budget)).rejects.toThrow("nothing left");
});

test("a model that is gone is never replaced by the next of its list", async () => {
  const { run, folder, server } = await testBench(
    {
      models: ["first", "second"],
      script: [{ match: ({ model }) => model === "first", reply: FAILURES.modelGone, times: 9 }],
    },
    { QWEN_MODEL: "first,second", MODEL_TAKE_OVER: "true" },
  );
  writeSums(folder, 2);
  expect((await run(direct)).rows[0]).toMatchObject({ errors: 2, right: 0 });
  expect(server.calls.map(({ model }) => model)).toEqual(["first", "first"]);
});

test("ten errors in a row stop it, and keep the other trials for later", async () => {
  const { run, folder } = await testBench({ reply: () => FAILURES.outOfQuota });
  writeSums(folder, 14);
  const { state, reason, rows } = await run(direct);
  expect({ state, row: rows[0] }).toMatchObject({ state: "stopped", row: { errors: 10, notRun: 4 } });
  expect(reason).toContain("10 trials in a row failed");
});

test("it stops before a call could pass the budget, and goes on under a larger one", async () => {
  const usage = { input: 300, output: 1000 };
  const { start, finish, folder, server, bench } = await testBench({
    models: ["gpt-4o"],
    reply: (call) => ({ text: scriptedReply(call), usage }),
  });
  writeSums(folder, 12);
  const { id } = await start({ ...direct, concurrency: 3, budgetUsd: 0.05 });
  const stopped = await finish(id);
  const cost = (300 * 2.5 + 1000 * 10) / 1e6;
  expect(stopped).toMatchObject({ state: "stopped", spent: { usd: expect.closeTo(server.callCount * cost, 9) } });
  expect(stopped.spent.usd).toBeLessThanOrEqual(0.05);
  expect(stopped.rows[0]).toMatchObject({ errors: 0, right: server.callCount, notRun: 12 - server.callCount });

  await resumeBenchmark(bench.db, await openBenchmark(bench.db, id), budget);
  expect(await finish(id)).toMatchObject({ state: "finished", spent: { usd: expect.closeTo(12 * cost, 9) } });
  expect(server.callCount).toBe(12);
});

test("a model with no price is held to the token budget", async () => {
  const { run, folder } = await testBench();
  writeSums(folder, 12);
  const { state, reason, spent } = await run({ ...direct, budgetTokens: 3500 });
  expect({ state, reason }).toEqual({ state: "stopped", reason: expect.stringContaining("token budget") });
  expect(spent.unpricedTokens).toBeGreaterThan(0);
  expect(spent.unpricedTokens).toBeLessThanOrEqual(3500);
});

test("a server's own spending limit stops a benchmark started there", async () => {
  const { start, finish, folder, runner, server } = await testBench();
  writeSums(folder, 5);
  const asked: unknown[] = [];
  const meterFor =
    (...owner: unknown[]) =>
    async () => {
      if (asked.push(owner) > 2) throw new RunFailure("budget", "Spent");
      return async () => {};
    };
  const { id } = await start(direct, { server_id: "10", requester_id: "20" });
  await runHere({ ...runner, meterFor }, id, new AbortController().signal);
  expect(await finish(id)).toMatchObject({
    state: "stopped",
    reason: expect.stringContaining("daily budget"),
    rows: [{ right: 2, errors: 0 }],
  });
  expect(asked[0]).toEqual(["10", "20"]);
  expect(server.callCount).toBe(2);
});

test("a trial cut short repeats no finished call when it is taken up again", async () => {
  const stopping = new AbortController();
  const hang = () => {
    stopping.abort();
    return { hang: true } as const;
  };
  const { start, finish, folder, runner, server, bench } = await testBench({
    script: [{ match: "Reasoning Step", reply: hang }],
  });
  writeSums(folder, 1);
  const benchmark = await start({ ...direct, strategies: "paper" });
  await runHere(runner, benchmark.id, stopping.signal);
  expect(await progressOf(bench.db, benchmark)).toMatchObject({ done: 0, total: 1, remainingMs: null });

  expect((await finish(benchmark.id)).rows[0]).toMatchObject({ right: 1, usage: { calls: 4 } });
  expect(server.callCount).toBe(5);
});

test("after a cancel no further call is made", async () => {
  const { start, finish, folder, server, bench } = await testBench();
  writeSums(folder, 3);
  const benchmark = await start({ ...direct, strategies: "paper" });
  server.script({ match: "Answer the query", reply: () => cancelBenchmark(bench.db, benchmark).then(() => "38°") });
  expect(await finish(benchmark.id)).toMatchObject({
    state: "cancelled",
    reason: null,
    rows: [{ total: 0, notRun: 3 }],
  });
  expect(server.callCount).toBe(2);
});

test("a trial that keeps killing its process becomes an error, and the rest go on", async () => {
  const { start, finish, folder, bench } = await testBench();
  writeSums(folder, 2);
  const { id } = await start(direct);
  await changeTrial(bench.db, { benchmark_id: id, number: 0 }, { attempts: 3 });
  const { rows, notes } = await finish(id);
  expect(rows[0]).toMatchObject({ errors: 1, right: 1 });
  expect(notes[0]).toContain("crashed");
});

test("vote spends, on each problem, the tokens that the loop spent on it", async () => {
  const { run, folder, server } = await testBench({
    reply: (call) => {
      const dear = call.system.includes("Reasoning Step") && problemOf(call) === 2;
      return { text: scriptedReply(call), usage: { input: dear ? 390 : 90, output: 10 } };
    },
  });
  writeSums(folder, 2);
  await run({ ...direct, strategies: "vote,paper" });
  const votes = server.calls.filter(({ params }) => params.temperature === 0.7).map(problemOf);
  expect(votes.toSorted()).toEqual([1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2]);
});

test("the report notes replies cut off, parameters refused and prompts changed since the plan", async () => {
  const refusal = {
    status: 400,
    error: { message: "Unsupported parameter: 'temperature'", param: "temperature", code: "unsupported_parameter" },
  };
  const { start, finish, folder, bench } = await testBench({
    reply: (call) =>
      "temperature" in call.params ? refusal : { text: `${scriptedReply(call)}\nAnd so`, cutOff: true },
  });
  writeSums(folder, 2);
  const { id, plan } = await start(direct);
  const prompts = { ...plan.prompts, direct: "older" };
  await changeBenchmark(bench.db, id, ["running"], { plan: JSON.stringify({ ...plan, prompts }) });
  expect((await finish(id)).notes).toEqual(
    expect.arrayContaining([
      "Replies cut off by their token cap: 2 of 2 in direct.",
      "Parameters that a server refused: temperature (scripted-model).",
      "2 trials ran after these prompts changed: direct.",
    ]),
  );
});
