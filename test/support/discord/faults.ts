import type { Clock } from "./clock.ts";
import type { Channel } from "./model.ts";
import type { ErrorCode } from "./refusal.ts";
import type { RouteName } from "./routes/table.ts";

export type Failure =
  | { kind: "rateLimit"; retryAfterMs?: number; global?: boolean }
  | { kind: "serverError"; status?: number }
  | { kind: "refuse"; code: ErrorCode }
  /** The request is carried out after this long. */
  | { kind: "delay"; ms: number }
  /** The connection is cut, and the request is not carried out. */
  | { kind: "reset" }
  /** The request is carried out, and its answer never comes; or the connection is cut; or the answer is a 502. */
  | { kind: "acceptThenHang" | "acceptThenReset" | "acceptThenError" }
  /** The request is carried out, and the gateway drops. */
  | { kind: "gatewayDrop" };

export interface FaultTarget {
  route: RouteName;
  channelId: string | undefined;
  body: unknown;
}

export type Fault = Failure & {
  /** Any route when absent. */
  route?: RouteName | RouteName[];
  channel?: Channel;
  when?(request: FaultTarget): boolean;
  /** How many matching requests fail; 1 when absent. */
  times?: number;
};

export interface RandomFaults {
  seed: number;
  /** The chance of each failure, per request. */
  rates: Partial<Record<Exclude<Failure["kind"], "refuse" | "delay">, number>>;
  /** Any route when absent. */
  routes?: RouteName[];
}

export interface Faults {
  add(fault: Fault): void;
  /** The same seed fails the same places in the sequence of requests. */
  random(options: RandomFaults): void;
  /** Answers every attempt to open a thread with a 429 until the clock has moved on this far. */
  limitThreads(ms: number): void;
  clear(): void;
}

/** A linear congruential generator: plenty for choosing faults. */
function seeded(seed: number): () => number {
  let value = Math.imul(seed, 0x9e3779b1);
  return () => {
    value = (Math.imul(value, 1_664_525) + 1_013_904_223) >>> 0;
    return value / 2 ** 32;
  };
}

export function createFaults(clock: Clock): Faults & { next(request: FaultTarget): Failure | undefined } {
  let planned: { fault: Fault; left: number }[] = [];
  let random: (RandomFaults & { draw(): number }) | undefined;
  let threadsLimitedUntil = 0;

  function drawn(route: RouteName): Failure | undefined {
    if (!random || (random.routes && !random.routes.includes(route))) return undefined;
    let roll = random.draw();
    for (const [kind, rate] of Object.entries(random.rates)) {
      roll -= rate;
      if (roll < 0) return { kind: kind as keyof RandomFaults["rates"] };
    }
    return undefined;
  }

  return {
    add(fault: Fault): void {
      planned.push({ fault, left: fault.times ?? 1 });
    },
    random(options: RandomFaults): void {
      random = { ...options, draw: seeded(options.seed) };
    },
    limitThreads(ms: number): void {
      threadsLimitedUntil = clock.now() + ms;
    },
    clear(): void {
      planned = [];
      random = undefined;
      threadsLimitedUntil = 0;
    },
    next(request: FaultTarget): Failure | undefined {
      const { route, channelId } = request;
      const retryAfterMs = threadsLimitedUntil - clock.now();
      if (retryAfterMs > 0 && (route === "startThread" || route === "createThread")) {
        return { kind: "rateLimit", retryAfterMs };
      }
      const due = planned.find(
        ({ fault, left }) =>
          left > 0 &&
          [fault.route ?? route].flat().includes(route) &&
          (!fault.channel || fault.channel.id === channelId) &&
          (fault.when?.(request) ?? true),
      );
      if (!due) return drawn(route);
      due.left--;
      return due.fault;
    },
  };
}
