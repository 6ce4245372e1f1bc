export interface Job {
  /** A question's run, or a piece of a benchmark, which yields to students. */
  readonly kind: "run" | "benchmark";
  readonly id: string;
  /** Whose turn it uses: servers take turns, and so do the students within one. */
  readonly serverId: string | null;
  readonly studentId: string;
}

/**
 * `stopping` is aborted when the process must go before the job is done. The handler then returns with the work left
 * unfinished in the store, and it is taken up again after the restart.
 */
export type JobHandler = (job: Job, stopping: AbortSignal) => Promise<void>;

export interface Queue {
  /** Adding a job that is already waiting or running changes nothing. */
  add(job: Job): Promise<void>;
  /** Starts to run jobs in this process. */
  work(handler: JobHandler): Promise<void>;
  /** A waiting job's place in line, from 1. */
  place(id: string): Promise<number | undefined>;
  /** How many runs are waiting, and how long a new one would wait. */
  backlog(): Promise<{ readonly waiting: number; readonly waitMs: number }>;
  /** Starts nothing more, lets running jobs finish for up to `graceMs`, then stops them. */
  drain(graceMs: number): Promise<void>;
}
