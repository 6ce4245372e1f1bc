import { expect, test } from "vitest";
import { openBenchmark, resumeBenchmark } from "../../src/benchmark/control.ts";
import { benchmarkJobs } from "../../src/benchmark/jobs.ts";
import { progressOf } from "../../src/benchmark/progress.ts";
import type { Job } from "../../src/jobs/queue.ts";
import { deleteServerBenchmarks } from "../../src/store/benchmarks.ts";
import { testBench, writeSums } from "../support/benchmark.ts";
import { onBothEngines } from "../support/database.ts";

const IN_DISCORD = { server_id: "1", requester_id: "2" };
const request = { dataSet: "sums", strategies: "direct", concurrency: 2 };

onBothEngines("benchmark jobs", (engine) => {
  async function queued() {
    const made = await testBench({ models: ["gpt-4o"] }, {}, engine);
    writeSums(made.folder, 6);
    const added: Job[] = [];
    const jobs = benchmarkJobs(made.runner, { add: async (job) => void added.push(job) });
    const handle = (job: Job) => jobs.handle(job, new AbortController().signal);
    const work = async () => {
      await jobs.requeue();
      while (added.length > 0) await Promise.all(added.splice(0).map(handle));
    };
    return { ...made, db: made.bench.db, jobs, added, handle, work };
  }

  test("a job is one trial, and one that comes again does nothing", async () => {
    const { start, jobs, added, handle, server } = await queued();
    await start(request);
    await start(request, IN_DISCORD);
    await jobs.requeue();
    expect(added).toHaveLength(2);
    const [first] = added.splice(0) as [Job];
    await handle(first);
    await handle(first);
    expect([server.callCount, added.length]).toEqual([1, 1]);
  });

  test("lanes side by side keep to one budget, and a server's benchmarks can be deleted whole", async () => {
    const { db, start, work, server } = await queued();
    const { id } = await start({ ...request, budgetUsd: 0.014 }, IN_DISCORD);
    await work();
    const stopped = await openBenchmark(db, id);
    expect(stopped.state).toBe("stopped");
    expect(stopped.spent_usd).toBeLessThanOrEqual(0.014);

    await resumeBenchmark(db, stopped, { usd: 1 });
    await work();
    expect(await progressOf(db, await openBenchmark(db, id))).toMatchObject({ done: 6, rows: [{ right: 6 }] });
    expect(server.callCount).toBe(6);

    await deleteServerBenchmarks(db, "1");
    for (const table of ["benchmarks", "benchmark_images", "benchmark_trials", "model_calls"] as const)
      expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
  });
});
