import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { type Database, openDatabase } from "../../src/store/database.ts";

/** A folder that lasts as long as the running test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "straightedge-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The URL of an empty database that lasts as long as the running test. */
export async function scratchDatabaseUrl(): Promise<string> {
  return `file:${join(scratchFolder(), "straightedge.db")}`;
}

export async function scratchDatabase(): Promise<Database> {
  const db = await openDatabase(await scratchDatabaseUrl());
  onTestFinished(() => db.destroy());
  return db;
}
