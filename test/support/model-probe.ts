import sharp from "sharp";
import type { Replier } from "./model-server.ts";

/** Answers the calls of `probeModels` as a model with sight would, and no others. */
export const answerProbe: Replier = async ({ prompt, images: [image] }) => {
  if (!prompt.startsWith("What colour")) return undefined;
  if (!image) return { text: "Green.", logprobs: -0.1 };
  const { dominant } = await sharp(image.bytes).stats();
  return dominant.r > dominant.b ? "Red." : "Blue.";
};
