import { readFileSync } from "node:fs";
import { z } from "zod";
import { sharedPath } from "./shared.ts";

const replySchema = z.object({
  id: z.string(),
  question: z.string(),
  question_type: z.enum(["multi-choice", "free-form"]),
  answer: z.string(),
  response: z.string(),
  upstream_extracted: z.string().nullable(),
  upstream_judge: z.enum(["yes", "no"]).nullable(),
});

export type RealReply = z.infer<typeof replySchema> & { readonly model: string };

/** Replies of Qwen2.5-VL to MathVerse, as published by Interpreter-Solver. The upstream fields were made by a model. */
export function realReplies(folder: string = sharedPath("data/replies")): RealReply[] {
  return ["7b", "32b"].flatMap((model) =>
    readFileSync(`${folder}/qwen25vl${model}.jsonl`, "utf8")
      .trim()
      .split("\n")
      .map((line) => ({ model, ...replySchema.parse(JSON.parse(line)) })),
  );
}
