import { availableParallelism, cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";

let missed = 0;

/** Prints a figure. With `met`, it is a target, and missing it fails the benchmark. */
export function show(name: string, value: string | number, met?: boolean): void {
  if (met === false) missed++;
  console.log(`  ${name.padEnd(58)} ${value}${met === undefined ? "" : met ? "  ✓" : "  ✗ MISSED"}`);
}

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)] ?? Number.NaN;
}

export interface Choices {
  readonly seed: number;
  /** In place of the scenario's own number of questions. */
  readonly questions: number | undefined;
}

/** Runs the scenarios that the command line names, or all of them. */
export async function runScenarios(scenarios: Record<string, (choices: Choices) => Promise<void>>): Promise<void> {
  const options = { seed: { type: "string", default: "1" }, questions: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const choices = { seed: Number(values.seed), questions: values.questions ? Number(values.questions) : undefined };
  const counts = [choices.seed, choices.questions ?? 1];
  if (
    positionals.some((name) => !Object.hasOwn(scenarios, name)) ||
    !counts.every((n) => Number.isInteger(n) && n > 0)
  ) {
    console.error(`Usage: [${Object.keys(scenarios).join("] [")}] [--seed N] [--questions N]`);
    process.exit(2);
  }
  console.log(
    `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}. The model is scripted.`,
  );
  for (const name of positionals.length > 0 ? positionals : Object.keys(scenarios)) {
    console.log(`\n${name}`);
    const before = loadavg()[0]?.toFixed(1);
    await scenarios[name]?.(choices);
    show("Load average, before and after", `${before}, ${loadavg()[0]?.toFixed(1)}`);
  }
  process.exitCode = missed > 0 ? 1 : 0;
}
