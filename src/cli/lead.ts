import { setTimeout } from "node:timers/promises";
import type { Lead } from "../jobs/coordination.ts";
import { isPostgres } from "../store/dialect.ts";
import { InputError } from "./input-error.ts";
import type { Services } from "./services.ts";

const ASK_EVERY_MS = 250;

export interface Leading extends Lead {
  /** Whether another bot is standing by to take over. */
  awaited(): boolean;
}

/** Two bots would both answer, so on SQLite a second is refused, and on PostgreSQL it stands by until the first stops. */
export async function takeTheLead({ desk, lead }: Services, stop?: AbortSignal): Promise<Leading> {
  let taken = await lead();
  if (!taken && !isPostgres(desk.db)) {
    throw new InputError("Another bot is running on this database. Stop it, or give this one its own DATABASE_URL.");
  }
  if (!taken) desk.log.info("Another bot is running on this database; standing by to take over");
  while (!taken) {
    desk.signals.send("awaited", {});
    await setTimeout(ASK_EVERY_MS, undefined, { signal: stop });
    taken = await lead();
  }

  let askedAt = 0;
  desk.signals.on("awaited", () => {
    askedAt = Date.now();
  });
  return { lost: taken.lost, awaited: () => Date.now() - askedAt < 8 * ASK_EVERY_MS };
}
