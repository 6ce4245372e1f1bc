import { z } from "zod";

export const MAX_CONCURRENCY = 64;

const ids = z
  .string()
  .transform((list) => list.split(/[\s,;]+/).filter((id) => id !== ""))
  .pipe(z.array(z.string().regex(/^\d{15,22}$/, "must be Discord ids, separated by commas")))
  .default([]);

export const benchmarkSettingsSchema = z.object({
  BENCHMARK_USERS: ids.describe("Ids of the users who may use /benchmark, besides the owner of the bot's application"),
  BENCHMARK_ROLES: ids.describe("Ids of the roles whose members may use /benchmark"),
  BENCHMARK_DATA_DIR: z.string().default("data/benchmarks").describe("Each file or folder here is a data set"),
  BENCHMARK_JUDGE: z.string().optional().describe("The set of models that judges a benchmark, unless it names another"),
  BENCHMARK_BUDGET_USD: z.coerce
    .number()
    .positive()
    .default(10)
    .describe("The dollars at which a benchmark stops, and the most that /benchmark may ask for"),
  BENCHMARK_BUDGET_TOKENS: z.coerce
    .number()
    .int()
    .positive()
    .default(50_000_000)
    .describe("The same in tokens, for models with no price"),
  BENCHMARK_CONCURRENCY: z.coerce
    .number()
    .int()
    .min(1)
    .max(MAX_CONCURRENCY)
    .default(4)
    .describe("How many problems a benchmark runs at once"),
  HF_ENDPOINT: z
    .url({ protocol: /^https?$/, error: "must be an http or https address" })
    .default("https://huggingface.co")
    .describe("The hub, or a mirror of it, that `straightedge data download` uses"),
});
export type BenchmarkSettings = z.infer<typeof benchmarkSettingsSchema>;
