import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of a file in the folder of public data and specifications that may sit beside the checkout. */
export function sharedPath(path: string): string {
  return fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));
}

export const hasShared: boolean = existsSync(sharedPath("data"));

/** Skips the running test, saying why, when that folder is absent. */
export function needShared(context: { skip(condition: boolean, note: string): void }): void {
  context.skip(!hasShared, "needs the public data in ../shared");
}
