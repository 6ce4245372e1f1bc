import { readable } from "../render/text/readable.ts";

/** The distinct words of a text, such that `\angle ABC`, `∠abc` and `∠ＡＢＣ` are the same. */
export function searchWords(text: string): string[] {
  const words = readable(text).normalize("NFKC").toLowerCase().split(/\s+/);
  return [...new Set(words)].filter((word) => word !== "");
}
