export type BenchmarkState = "proposed" | "running" | "finished" | "stopped" | "cancelled";

export interface BenchmarkRow {
  id: string;
  server_id: string | null;
  /** Null for a benchmark run in a terminal, which the queue leaves alone. */
  requester_id: string | null;
  state: BenchmarkState;
  /** Why it stopped early. */
  reason: string | null;
  plan: string;
  /** Where its progress message is. */
  channel_id: string | null;
  message_id: string | null;
  budget_usd: number;
  /** Tokens are budgeted and counted only for models with no price. */
  budget_tokens: number;
  /** Includes what calls in flight have reserved. */
  spent_usd: number;
  spent_tokens: number;
  errors_in_a_row: number;
  created_at: number;
  /** When it last started or resumed. */
  started_at: number | null;
  ended_at: number | null;
  /** When its progress was last shown. */
  shown_at: number;
  reported: number;
}

/** A copy of a sample, so that any worker can run it, whatever becomes of the data set. */
export interface BenchmarkSampleRow {
  benchmark_id: string;
  sample: number;
  run_id: string | null;
  body: string;
}

export interface BenchmarkImageRow {
  benchmark_id: string;
  sample: number;
  position: number;
  bytes: Uint8Array;
}

export type TrialVerdict = "right" | "wrong" | "ungraded" | "error";

/** One row of a benchmark on one sample. A lane's trials run one after another, and lanes side by side. */
export interface BenchmarkTrialRow {
  benchmark_id: string;
  number: number;
  sample: number;
  row_number: number;
  lane: number;
  attempts: number;
  verdict: TrialVerdict | "pending";
  result: string | null;
  ended_at: number | null;
}

export interface BenchmarkTables {
  benchmarks: BenchmarkRow;
  benchmark_samples: BenchmarkSampleRow;
  benchmark_images: BenchmarkImageRow;
  benchmark_trials: BenchmarkTrialRow;
}
