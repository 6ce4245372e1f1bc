import type { Figure } from "../../geometry/figure.ts";
import { clip } from "../text/split.ts";

/** Discord's limit. */
const MAX_ALT = 1024;

export function fitAlt(text: string): string {
  return clip(text.replace(/[\s\p{Cc}]+/gu, " "), MAX_ALT);
}

/** The goal comes before the facts, so that a long list cannot push it out. */
export function altText({ goal, description, notes }: Figure): string {
  const facts = description.length > 0 ? description : notes;
  const asked = goal && (goal.value === null ? `To find: ${goal.name}.` : `Found: ${goal.name} = ${goal.value}.`);
  const given = facts.length > 0 && `Given: ${facts.map((fact) => fact.replace(/\.$/, "")).join("; ")}.`;
  return fitAlt(["The figure, redrawn from its facts.", asked, given].filter(Boolean).join(" "));
}
