import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Tinypool } from "tinypool";
import * as tasks from "./workshop-tasks.ts";

/** The work that keeps a processor busy: checking, drawing and typesetting. */
export type Workshop = typeof tasks;

export interface OpenWorkshop extends Workshop {
  /** Loads the checker, and the drawing code too if asked, ahead of their first use. Never rejects. */
  warmUp(draws: boolean): Promise<void>;
  close(): Promise<void>;
}

const SAMPLE = { facts: ["triangle ABC", "∠ABC = 50°", "∠BAC = 60°"], goal: "∠ACB" };

/** Runs the tasks in worker threads, so that none of them stalls the gateway. A thread starts when first needed. */
export function openWorkshop(): OpenWorkshop {
  // A worker thread cannot load TypeScript, so only the built program has threads.
  if (import.meta.url.endsWith(".ts")) return { ...tasks, warmUp: async () => undefined, close: async () => undefined };
  const filename = new URL("./workshop-tasks.js", import.meta.url).href;
  // Apart, so that a question never waits on another's pictures to be checked.
  const pools: { checking?: Tinypool; drawing?: Tinypool } = {};
  let closed = false;

  async function run<Result>(pool: keyof typeof pools, name: keyof Workshop, input: unknown): Promise<Result> {
    if (closed) throw new Error("The workshop is closed.");
    pools[pool] ??= startPool(filename, pool === "checking" && availableParallelism() > 2 ? 2 : 1);
    return pools[pool].run(input, { name });
  }

  const workshop: Workshop = {
    check: (input) => run("checking", "check", input),
    drawFigure: (figure) => run("drawing", "drawFigure", figure),
    drawMarks: (marked) => run("drawing", "drawMarks", marked),
    typeset: (solution) => run("drawing", "typeset", solution),
  };
  return {
    ...workshop,
    warmUp: async (draws) => {
      const figure = (await workshop.check(SAMPLE).catch(() => undefined))?.figure;
      if (draws && figure) await workshop.drawFigure(figure).catch(() => undefined);
    },
    close: async () => {
      closed = true;
      await Promise.all(Object.values(pools).map((pool) => pool.destroy()));
    },
  };
}

function startPool(filename: string, maxThreads: number): Tinypool {
  // A drawing's pixels are freed only by a full collection, which V8 puts off until a heap has grown fourfold.
  setFlagsFromString("--heap-growing-percent=30");
  const resourceLimits = { maxYoungGenerationSizeMb: 6 };
  return new Tinypool({ filename, minThreads: 1, maxThreads, idleTimeout: 60_000, resourceLimits });
}
