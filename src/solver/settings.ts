import { z } from "zod";

const count = (fallback: number, most: number): z.ZodDefault<z.ZodCoercedNumber> =>
  z.coerce.number().int().min(1).max(most).default(fallback);

export const solverSettingsSchema = z.object({
  PAPER_ROUNDS: count(3, 10).describe("`paper`: the most rounds of planner and VQA"),
  PAPER_QUERIES: count(3, 10).describe("`paper`: the most queries in a round"),
  PAPER_PLANNER_TEMPERATURE: z.coerce
    .number()
    .min(0)
    .max(2)
    .default(0.2)
    .describe("`paper`: the planner's temperature"),
  PAPER_PLANNER_TOKENS: count(128, 32_000).describe("`paper`: the cap on the planner's reply"),
  PAPER_VQA_TOKENS: count(128, 32_000).describe("`paper`: the cap on a VQA answer"),
  PAPER_REASONER_TOKENS: count(200, 32_000).describe("`paper`: the cap on the reasoner's reply"),
  DIRECT_TOKENS: count(1024, 32_000).describe("`direct` and the other baselines: the cap on a solution"),
});
export type SolverSettings = z.infer<typeof solverSettingsSchema>;
