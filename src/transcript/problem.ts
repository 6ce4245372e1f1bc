import { z } from "zod";
import type { Image } from "../images/image.ts";
import type { Event } from "./events.ts";

export const MAX_IMAGES = 4;
export const MAX_QUESTION_CHARACTERS = 4000;

/** What a student or a moderator vouches for, against the way that the diagram was read. */
export const correctionSchema = z.object({
  /** Certain facts, in the fact language where it can say them and in prose where it cannot. */
  facts: z.array(z.string()),
  /** Facts that were read but are not in the problem. */
  retracted: z.array(z.string()),
});
export type Correction = z.infer<typeof correctionSchema>;

/** Either the text or the images may be empty, never both. */
export interface Problem {
  readonly text: string;
  readonly images: readonly Image[];
  readonly correction?: Correction;
  /** The events of the run that is being corrected, whose reading of the diagram is kept. */
  readonly earlier?: readonly Event[];
}
