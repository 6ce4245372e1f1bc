import { ModelError } from "../models/model.ts";
import type { Solving } from "../solver/strategy.ts";
import type { Event } from "../transcript/events.ts";
import { type Outcome, RunFailure } from "../transcript/outcome.ts";

/** Hands each event of a strategy to `take`, and resolves to its outcome. */
export async function follow(solving: Solving, take: (event: Event) => Promise<void> | void): Promise<Outcome> {
  for (;;) {
    const next = await solving.next();
    if (next.done) return next.value;
    await take(next.value);
  }
}

/** How a run ends when something inside it throws. */
export function failedOutcome(error: unknown): Extract<Outcome, { kind: "failed" }> {
  if (error instanceof ModelError) return { kind: "failed", failure: error.fault };
  if (error instanceof RunFailure) {
    return { kind: "failed", failure: error.failure, ...(error.resetsAt ? { resetsAt: error.resetsAt } : {}) };
  }
  const timedOut = error instanceof DOMException && error.name === "TimeoutError";
  return { kind: "failed", failure: timedOut ? "deadline" : "internal" };
}
