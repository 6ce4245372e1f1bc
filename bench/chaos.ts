import { poison } from "./chaos/poison.ts";
import { storm } from "./chaos/storm.ts";
import { workers } from "./chaos/workers.ts";
import { runScenarios } from "./load/findings.ts";
import { withPostgres } from "./load/postgres.ts";

await runScenarios({
  sqlite: (choices) => storm(choices),
  postgres: (choices) => withPostgres((cluster) => storm(choices, cluster)),
  poison,
  workers,
});
