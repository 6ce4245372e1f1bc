import type { Job, JobHandler, Queue } from "../jobs/queue.ts";
import type { BenchmarkRow } from "../store/benchmark-tables.ts";
import { findBenchmark, unreportedBenchmarks } from "../store/benchmarks.ts";
import { advanceLane, openLanes, type Runner } from "./runner.ts";

export interface BenchmarkJobs {
  /** Queues the next trial of each lane, for every running benchmark that was started in Discord. */
  requeue(): Promise<void>;
  readonly handle: JobHandler;
}

/** A job is one trial, so a worker is soon free for students, and the database holds all that the next one needs. */
export function benchmarkJobs(runner: Runner, queue: Pick<Queue, "add">): BenchmarkJobs {
  const { db } = runner;
  const add = ({ id, server_id, requester_id }: BenchmarkRow, lane: number, trial: number): Promise<void> =>
    queue.add({ kind: "benchmark", id: `${id}/${lane}/${trial}`, serverId: server_id, studentId: requester_id ?? "" });

  async function handle(job: Job, stopping: AbortSignal): Promise<void> {
    const [id = "", ...place] = job.id.split("/");
    const [lane = 0, trial] = place.map(Number);
    // A job that comes twice must not run beside the lane's next.
    if (!(await openLanes(db, id)).some((open) => open.lane === lane && open.number === trial)) return;

    let next = await advanceLane(runner, id, lane, stopping);
    // A trial that was cut short and at once resumed cannot be queued under the id of the job that is running it.
    while (next === trial) next = await advanceLane(runner, id, lane, stopping);
    const benchmark = await findBenchmark(db, id);
    if (benchmark && next !== undefined) await add(benchmark, lane, next);
  }

  return {
    async requeue() {
      for (const benchmark of (await unreportedBenchmarks(db)).filter(({ state }) => state === "running")) {
        for (const { lane, number } of await openLanes(db, benchmark.id)) await add(benchmark, lane, number);
      }
    },
    handle,
  };
}
