import { requeue } from "../questions/admit.ts";
import { runQuestion } from "../questions/run.ts";
import type { Services } from "./services.ts";

/** A run that has waited this long without a job has lost it. */
const REQUEUE_MS = 30_000;

export interface Work {
  stop(graceMs: number): Promise<void>;
}

export interface Duties {
  /** Whether this process runs jobs. */
  readonly solves?: boolean;
  /** Whether it looks for stored work that has no job, which one process does for all. */
  readonly sweeps?: boolean;
}

/** Runs queued jobs in this process, starting with those that an earlier one left unfinished. */
export async function startWork(
  { desk, equipment, benchmarks }: Services,
  { solves = true, sweeps = true }: Duties = {},
): Promise<Work> {
  const sweep = (before: number): Promise<unknown> =>
    Promise.all([requeue(desk, before), benchmarks.jobs.requeue()]).catch((error: unknown) =>
      desk.log.warn({ err: error }, "Unfinished runs could not be listed"),
    );
  // Not awaited: a long queue must not keep the gateway from connecting.
  if (sweeps) void sweep(Date.now());
  const timer = sweeps ? setInterval(() => sweep(Date.now() - REQUEUE_MS), REQUEUE_MS) : undefined;
  if (solves) {
    await desk.queue.work((job, stopping) =>
      job.kind === "run" ? runQuestion(desk, equipment, job.id, stopping) : benchmarks.jobs.handle(job, stopping),
    );
  }
  return {
    stop: (graceMs) => {
      clearInterval(timer);
      return desk.queue.drain(graceMs);
    },
  };
}
