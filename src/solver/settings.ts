import { z } from "zod";

const count = (fallback: number, most: number): z.ZodDefault<z.ZodCoercedNumber> =>
  z.coerce.number().int().min(1).max(most).default(fallback);

const stage = z.union([z.boolean(), z.stringbool()]).default(true);

export const solverSettingsSchema = z.object({
  CHECKED_ROUNDS: count(3, 10).describe("`checked`: the most rounds of queries"),
  CHECKED_QUERIES: count(3, 10).describe("`checked`: the most queries in a round"),
  CHECKED_VOTES: count(3, 9).describe("`checked`: the most solutions that vote where the figure cannot decide"),
  CHECKED_READ_TOKENS: count(2000, 32_000).describe("`checked`: the cap on the first reading of the diagram"),
  CHECKED_QUERY_TOKENS: count(500, 32_000).describe("`checked`: the cap on the planner's reply and on a VQA answer"),
  CHECKED_REASONER_TOKENS: count(3000, 32_000).describe("`checked`: the cap on the reasoner's reply"),
  CHECKED_PLANNER: stage.describe("`checked`: whether a planner is told what is wrong and chooses queries"),
  CHECKED_SECOND_LOOK: stage.describe("`checked`: whether the labels that an answer rests on are read again"),
  CHECKED_EARLY_STOP: stage.describe("`checked`: whether it stops once it is sure, or uses every round"),
  CHECKED_STEP_CHECK: stage.describe("`checked`: whether the steps and the answer are tested on the figure"),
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
  VOTE_SAMPLES: count(5, 30).describe("`vote`: the most direct solutions that vote"),
  VOTE_TEMPERATURE: z.coerce.number().min(0).max(2).default(0.7).describe("`vote`: their temperature"),
  VOTE_TOKENS: z.coerce.number().int().min(0).default(0).describe("`vote`: the tokens to spend in all; 0 for no limit"),
  CAPTION_TOKENS: count(512, 32_000).describe("`caption` and `focused-caption`: the cap on the description"),
  CLIP_DESCRIPTIONS: count(5, 20).describe("`clip`: how many of the nearest descriptions the reasoner is told"),
});
export type SolverSettings = z.infer<typeof solverSettingsSchema>;
