import { eventsOf, type Stage } from "../transcript/events.ts";
import type { RunView } from "../transcript/view.ts";

const STAGES: Record<Stage, string> = {
  reading: "Reading the problem",
  planning: "Deciding what to look for",
  asking: "Looking at the diagram",
  checking: "Checking against the figure",
  reasoning: "Working it out",
};

/** Where an unfinished run is. `place` is its place in the queue, from 1. */
export function statusLine(run: RunView, place: number | undefined): string {
  const stage = eventsOf(run.events, "stage").at(-1)?.stage;
  if (run.state === "running" && stage) return `${STAGES[stage]}…`;
  return run.state === "queued" && place !== undefined ? `Number ${place} in the queue…` : "Getting started…";
}
