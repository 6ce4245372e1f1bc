import type { BenchmarkRow } from "../store/benchmark-tables.ts";
import { countTrials, reopenErrors, saveSample } from "../store/benchmark-trials.ts";
import { changeBenchmark, findBenchmark, listBenchmarks } from "../store/benchmarks.ts";
import type { Database } from "../store/database.ts";
import { BenchmarkError } from "./benchmark-error.ts";
import { type Benchmark, toBenchmark } from "./plan.ts";
import { type Bench, samplesOf } from "./propose.ts";

export type Place = Pick<BenchmarkRow, "channel_id" | "message_id">;
export type Budget = Pick<BenchmarkRow, "budget_usd" | "budget_tokens">;

/** A benchmark that was started, or with no id the newest. With a `serverId`, no other server's can be found. */
export async function openBenchmark(db: Database, id: string | undefined, serverId?: string): Promise<Benchmark> {
  const wanted = id?.trim().toLowerCase();
  if (wanted === undefined) {
    const [newest] = await listBenchmarks(db, 1, serverId);
    if (newest) return toBenchmark(newest);
    throw new BenchmarkError("No benchmark has been run yet.");
  }
  const row = /^[0-9a-f]{8}$/.test(wanted) ? await findBenchmark(db, wanted) : undefined;
  if (row && row.state !== "proposed" && (serverId ?? row.server_id) === row.server_id) return toBenchmark(row);
  throw new BenchmarkError(`There is no benchmark "${id}".`);
}

/** Copies a proposal's samples into the database, and sets it running. False if it was not waiting to start. */
export async function startBenchmark(
  { db, dataSets }: Bench,
  { id, plan, server_id }: Benchmark,
  place?: Place,
): Promise<boolean> {
  const dataSet = await dataSets.open(plan.dataSet.name, server_id);
  const problems = new Map<string, number>();
  let number = 0;
  // Problem by problem, so that a benchmark which stops early has run all its rows on the same problems.
  for (const [position, sample] of samplesOf(dataSet, plan).entries()) {
    const lane = problems.get(sample.id) ?? problems.size % plan.concurrency;
    problems.set(sample.id, lane);
    const trials = plan.rows.flatMap((row, row_number) =>
      row.versions.includes(sample.version) ? [{ number: number++, row_number, lane }] : [],
    );
    const images = await Promise.all(sample.images.map((name) => dataSet.readImage(name)));
    await saveSample(
      db,
      { benchmark_id: id, sample: position, run_id: sample.runId ?? null, body: JSON.stringify(sample) },
      images,
      trials,
    );
  }
  return changeBenchmark(db, id, ["proposed"], { state: "running", started_at: Date.now(), ...place });
}

/** Calls in flight end by themselves, and no other is made. */
export async function cancelBenchmark(db: Database, { id, state }: Benchmark): Promise<void> {
  const cancelled = await changeBenchmark(db, id, ["running"], { state: "cancelled", ended_at: Date.now() });
  if (!cancelled)
    throw new BenchmarkError(`Benchmark ${id} is not running: it is ${state === "running" ? "over" : state}.`);
}

/** Sets a benchmark running again, on the trials that it has not reached and those that ended in an error. */
export async function resumeBenchmark(db: Database, { id, state }: Benchmark, budget: Budget): Promise<void> {
  const counts = await countTrials(db, id, 0);
  if (state !== "running" && !counts.some(({ verdict }) => verdict === "pending" || verdict === "error")) {
    throw new BenchmarkError(`Benchmark ${id} has nothing left to run.`);
  }
  await reopenErrors(db, id);
  const running = { state: "running", reason: null, errors_in_a_row: 0, ended_at: null, reported: 0 } as const;
  await changeBenchmark(db, id, ["running", "finished", "stopped", "cancelled"], {
    ...running,
    ...budget,
    started_at: Date.now(),
  });
}
