import { z } from "zod";

export const CONFIDENCE_LEVELS = ["checked", "unchecked", "doubtful"] as const;

const reasonSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("strategy-does-not-check") }),
  // Stands in a hint-mode view for a reason that could give the answer away.
  z.object({ kind: z.literal("withheld") }),
]);

export const confidenceSchema = z.object({
  level: z.enum(CONFIDENCE_LEVELS),
  score: z.number().min(0).max(1),
  reason: reasonSchema,
});
export type Confidence = z.infer<typeof confidenceSchema>;

/** For strategies that test nothing: there is no evidence either way. */
export const NOT_CHECKED: Confidence = { level: "unchecked", score: 0.5, reason: { kind: "strategy-does-not-check" } };
