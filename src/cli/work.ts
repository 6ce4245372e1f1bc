import { requeue } from "../questions/admit.ts";
import { runQuestion } from "../questions/run.ts";
import type { Services } from "./services.ts";

/** A run that has waited this long without a job has lost it. */
const REQUEUE_MS = 30_000;

export interface Work {
  stop(graceMs: number): Promise<void>;
}

/** Runs queued jobs in this process, starting with those that an earlier one left unfinished. */
export async function startWork({ desk, equipment, benchmarks }: Services): Promise<Work> {
  await requeue(desk, Date.now());
  await benchmarks.jobs.requeue();
  await desk.queue.work((job, stopping) =>
    job.kind === "run" ? runQuestion(desk, equipment, job.id, stopping) : benchmarks.jobs.handle(job, stopping),
  );
  const timer = setInterval(() => {
    Promise.all([requeue(desk, Date.now() - REQUEUE_MS), benchmarks.jobs.requeue()]).catch((error: unknown) =>
      desk.log.warn({ err: error }, "Unfinished runs could not be listed"),
    );
  }, REQUEUE_MS);
  return {
    stop: (graceMs) => {
      clearInterval(timer);
      return desk.queue.drain(graceMs);
    },
  };
}
