import type { Confidence } from "../transcript/confidence.ts";

/** Why an answer has its confidence, in a sentence of plain text. It may quote a model, so escape it for its page. */
export function confidenceSentence({ level, reason }: Confidence): string {
  switch (reason.kind) {
    case "strategy-does-not-check":
      return "Nothing has tested this answer, so go through the steps yourself.";
    case "withheld":
      return level === "checked" ? "My solution agrees with the figure as I read it." : "My solution may be wrong.";
  }
}
