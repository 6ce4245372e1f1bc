import type { Logger } from "pino";
import type { Job, JobHandler, Queue } from "./queue.ts";
import { Turns } from "./turns.ts";

/** What a run is taken to last until one has been timed. */
const FIRST_GUESS_MS = 20_000;

/** The queue of a single process. It forgets on exit, and is refilled from the store's unfinished work. */
export function localQueue(slots: number, log: Logger): Queue {
  const waiting = { run: new Turns(), benchmark: new Turns() };
  const known = new Set<string>();
  const running = new Map<Job, Promise<void>>();
  const stopping = new AbortController();
  let handler: JobHandler | undefined;
  let places: Map<string, number> | undefined;
  let runMs = FIRST_GUESS_MS;

  function next(): Job | undefined {
    if (waiting.run.size > 0) return waiting.run.take();
    // Benchmarks leave half of the slots free, so that a student who arrives need not wait for one.
    const benchmarks = [...running.keys()].filter(({ kind }) => kind === "benchmark").length;
    return benchmarks < Math.ceil(slots / 2) ? waiting.benchmark.take() : undefined;
  }

  function fill(): void {
    places = undefined;
    while (handler && running.size < slots) {
      const job = next();
      if (!job) return;
      const started = performance.now();
      const work = handler(job, stopping.signal)
        .catch((error: unknown) => log.error({ err: error, job: job.id }, "A job failed, and will be taken up again"))
        .finally(() => {
          if (job.kind === "run") runMs += (performance.now() - started - runMs) / 8;
          running.delete(job);
          known.delete(job.id);
          fill();
        });
      running.set(job, work);
    }
  }

  return {
    add: async (job) => {
      if (known.has(job.id)) return;
      known.add(job.id);
      waiting[job.kind].add(job);
      fill();
    },
    work: async (given) => {
      handler = given;
      fill();
    },
    place: async (id) => {
      places ??= new Map(waiting.run.order().map((job, index) => [job.id, index + 1]));
      return places.get(id);
    },
    backlog: async () => ({ waiting: waiting.run.size, waitMs: (waiting.run.size / slots) * runMs }),
    drain: async (graceMs) => {
      handler = undefined;
      const timer = setTimeout(() => stopping.abort(), graceMs);
      await Promise.all(running.values());
      clearTimeout(timer);
    },
  };
}
