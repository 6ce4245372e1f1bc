import type { Job, JobHandler, Queue } from "../jobs/queue.ts";
import type { BenchmarkRow } from "../store/benchmark-tables.ts";
import { changeBenchmark, takeTurnToShow, unreportedBenchmarks } from "../store/benchmarks.ts";
import type { Benchmark } from "./plan.ts";
import { advanceLane, loadBenchmark, openLanes, type Runner } from "./runner.ts";

const HOUR_MS = 3_600_000;
const SHOW_EVERY_MS = 5000;
/** Discord allows few edits to a message that is over an hour old. */
const SHOW_OLD_EVERY_MS = 120_000;

/** Where a queued benchmark is followed. Either may be called twice for the same state. */
export interface Audience {
  progress(benchmark: Benchmark): Promise<void>;
  report(benchmark: Benchmark): Promise<void>;
}

export interface BenchmarkJobs {
  /** Queues what a benchmark needs next: a trial for each lane, or its report. */
  enqueue(id: string): Promise<void>;
  /** The same for every benchmark, for a queue that forgets when its process ends. */
  unfinished(): Promise<Job[]>;
  readonly handle: JobHandler;
}

type Owned = Pick<BenchmarkRow, "id" | "server_id" | "requester_id" | "state" | "ended_at">;

/** A job is one trial, so a worker is soon free for students, and the database holds all that the next one needs. */
export function benchmarkJobs(runner: Runner, queue: Pick<Queue, "add">, audience: Audience): BenchmarkJobs {
  const { db } = runner;

  // The last part only keeps a job's id apart from that of the job that adds it.
  const job = ({ id, server_id, requester_id }: Owned, lane: number | "report", turn: number): Job => ({
    kind: "benchmark",
    id: `${id}/${lane}/${turn}`,
    serverId: server_id,
    studentId: requester_id ?? "",
  });
  const needs = async (benchmark: Owned): Promise<Job[]> =>
    benchmark.state === "running"
      ? (await openLanes(db, benchmark.id)).map(({ lane, number }) => job(benchmark, lane, number))
      : [job(benchmark, "report", benchmark.ended_at ?? 0)];

  async function report(id: string): Promise<void> {
    const benchmark = await loadBenchmark(db, id);
    if (!benchmark || benchmark.reported || benchmark.state === "running") return;
    await audience.report(benchmark);
    await changeBenchmark(db, id, [benchmark.state], { reported: 1 });
  }

  async function advance(id: string, lane: number, turn: number, stopping: AbortSignal): Promise<void> {
    let next = await advanceLane(runner, id, lane, stopping);
    // A trial that was cut short and at once resumed cannot be queued under the id of the job that is running it.
    while (next === turn) next = await advanceLane(runner, id, lane, stopping);
    const benchmark = await loadBenchmark(db, id);
    if (!benchmark || stopping.aborted) return;
    if (benchmark.state !== "running") return queue.add(job(benchmark, "report", benchmark.ended_at ?? 0));

    if (next !== undefined) await queue.add(job(benchmark, lane, next));
    const old = Date.now() - benchmark.created_at > HOUR_MS;
    if (await takeTurnToShow(db, id, old ? SHOW_OLD_EVERY_MS : SHOW_EVERY_MS)) await audience.progress(benchmark);
  }

  return {
    async enqueue(id) {
      const benchmark = await loadBenchmark(db, id);
      for (const needed of benchmark ? await needs(benchmark) : []) await queue.add(needed);
    },
    unfinished: async () => (await Promise.all((await unreportedBenchmarks(db)).map(needs))).flat(),
    handle: ({ id: jobId }, stopping) => {
      const [id = "", lane, turn] = jobId.split("/");
      return lane === "report" ? report(id) : advance(id, Number(lane), Number(turn), stopping);
    },
  };
}
