import type { CheckInput, CheckResult, Positions } from "../../geometry/verdict.ts";
import type { Image } from "../../images/image.ts";
import type { Event, Exchange } from "../../transcript/events.ts";
import type { Reading } from "../../transcript/reading.ts";
import type { Means } from "../strategy.ts";
import type { BeliefState } from "./belief-state.ts";
import type { Fact } from "./fact.ts";

/** A problem as it has been read so far. */
export interface Inquiry {
  readonly means: Means;
  /** What the student typed, which may be nothing. */
  readonly typed: string;
  /** The student's images, turned upright. */
  readonly images: readonly Image[];
  readonly reading: Reading;
  readonly beliefs: BeliefState;
  /** The number of the last exchange. */
  exchanges: number;
  /** Every query so far, as it was worded. */
  readonly asked: string[];
}

export function nextExchange(inquiry: Inquiry, exchange: Omit<Exchange, "type" | "number">): Exchange {
  inquiry.asked.push(exchange.query);
  return { type: "exchange", number: ++inquiry.exchanges, ...exchange };
}

export function* beliefEvents({ beliefs }: Inquiry): Generator<Event> {
  const changes = beliefs.takeChanges();
  if (changes.length > 0) yield { type: "beliefs", changes };
}

/** In the image's pixels, as fractions of its sides would stretch every angle. */
export function positionsOf({ reading, images }: Pick<Inquiry, "reading" | "images">): Positions | undefined {
  if (reading.points.length === 0) return undefined;
  const { width = 1000, height = 1000 } = images[reading.image] ?? {};
  return Object.fromEntries(reading.points.map(({ name, x, y }) => [name, [x * width, y * height] as const]));
}

/** Rebuilds the figure from those of the facts that are not prose. */
export function checkFacts(
  inquiry: Pick<Inquiry, "means" | "reading" | "images">,
  facts: readonly Fact[],
  asking: Pick<CheckInput, "goal" | "claims">,
): Promise<CheckResult> {
  const lines = facts.filter(({ prose }) => !prose).map(({ text }) => text);
  return inquiry.means.check({ facts: lines, positions: positionsOf(inquiry), ...asking });
}

/** A checker that is never asked the same thing twice. */
export function remembering(check: Means["check"]): Means["check"] {
  const results = new Map<string, Promise<CheckResult>>();
  return (input) => {
    const key = JSON.stringify(input);
    const result = results.get(key) ?? check(input);
    results.set(key, result);
    return result;
  };
}
