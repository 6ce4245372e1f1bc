import { type Burst, burst } from "./load/burst.ts";
import { runScenarios } from "./load/findings.ts";
import { idle, ready } from "./load/idle.ts";
import { limits } from "./load/limits.ts";

let small: Burst | undefined;

await runScenarios({
  ready,
  idle,
  limits,
  burst: async ({ questions = 200 }) => {
    small = await burst(questions);
  },
  flood: async ({ questions = 2000 }) => void (await burst(questions, small ?? (await burst(200)))),
});
