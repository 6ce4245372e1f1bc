import { requeue } from "../questions/admit.ts";
import { runQuestion } from "../questions/run.ts";
import type { Services } from "./services.ts";

/** A run that has waited this long without a job has lost it. */
const REQUEUE_MS = 30_000;

export interface Work {
  stop(graceMs: number): Promise<void>;
}

/** Runs queued jobs in this process, starting with those that an earlier one left unfinished. */
export async function startWork({ desk, equipment }: Services): Promise<Work> {
  await requeue(desk, Date.now());
  await desk.queue.work((job, stopping) => runQuestion(desk, equipment, job.id, stopping));
  const timer = setInterval(() => {
    requeue(desk, Date.now() - REQUEUE_MS).catch((error: unknown) =>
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
