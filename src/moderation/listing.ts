import { type SelectQueryBuilder, sql } from "kysely";
import { z } from "zod";
import { Refusal } from "../questions/refusal.ts";
import type { Database } from "../store/database.ts";
import { isPostgres } from "../store/dialect.ts";
import type { Tables } from "../store/tables.ts";
import { RESULTS, REVIEW_STATES, type Result, type ReviewState } from "../transcript/standing.ts";
import { DAY_MS, dayOf } from "./day.ts";
import { searchWords } from "./words.ts";

/** Whose list it is. A moderator's holds only what their server may read; an operator's may be narrowed to a server. */
export type Reader =
  | { readonly kind: "moderator"; readonly serverId: string }
  | { readonly kind: "operator"; readonly serverId?: string | undefined };

export interface Filter {
  readonly studentId?: string | undefined;
  readonly channelId?: string | undefined;
  /** UTC days from the epoch, both included. */
  readonly from?: number | undefined;
  readonly to?: number | undefined;
  readonly result?: Result | undefined;
  readonly review?: ReviewState | undefined;
  /** Every word must occur, whole or as part of a longer one. */
  readonly text?: string | undefined;
}

export interface Summary {
  readonly id: string;
  readonly serverId: string | null;
  readonly channelId: string;
  readonly askerId: string;
  readonly askedAt: number;
  readonly result: Result;
  readonly review: ReviewState;
  readonly title: string;
}

const [resultSchema, reviewSchema] = [z.enum(RESULTS), z.enum(REVIEW_STATES)];

/** Newest first. */
export async function listSummaries(
  db: Database,
  reader: Reader,
  filter: Filter,
  { limit, offset = 0 }: { readonly limit: number; readonly offset?: number },
): Promise<Summary[]> {
  const rows = await matching(db, reader, filter)
    .select(["question_id as id", "server_id as serverId", "channel_id as channelId", "asker_id as askerId"])
    .select(["asked_at as askedAt", "result", "review", "title"])
    .orderBy("asked_at", "desc")
    .orderBy("question_id", "desc")
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map((row) => ({
    ...row,
    result: resultSchema.parse(row.result),
    review: reviewSchema.parse(row.review),
  }));
}

/** Newest first. */
export async function matchingIds(db: Database, reader: Reader, filter: Filter): Promise<string[]> {
  const rows = await matching(db, reader, filter).select("question_id").orderBy("asked_at", "desc").execute();
  return rows.map((row) => row.question_id);
}

export function matching(
  db: Database,
  reader: Reader,
  filter: Filter,
): SelectQueryBuilder<Tables, "summaries", object> {
  const { studentId, channelId, from, to, result, review, text = "" } = filter;
  let query = db.selectFrom("summaries");
  if (reader.kind === "moderator") query = query.where("shown_to", "=", reader.serverId);
  else if (reader.serverId !== undefined) query = query.where("summaries.server_id", "=", reader.serverId);
  if (studentId !== undefined) query = query.where("asker_id", "=", studentId);
  if (channelId !== undefined) query = query.where("channel_id", "=", channelId);
  if (from !== undefined) query = query.where("asked_at", ">=", from * DAY_MS);
  if (to !== undefined) query = query.where("asked_at", "<", (to + 1) * DAY_MS);
  if (result !== undefined) query = query.where("result", "=", result);
  if (review !== undefined) query = query.where("review", "=", review);
  // Not LIKE, in which `%` and `_` would be wildcards.
  const position = sql.raw(isPostgres(db) ? "strpos" : "instr");
  for (const word of searchWords(text)) query = query.where(sql`${position}(words, ${word})`, ">", 0);
  return query;
}

/** Reads the two ends of a range of dates as people type them, or rejects with a `Refusal` that shows the forms. */
export function readDates(from: string | undefined, to: string | undefined): Pick<Filter, "from" | "to"> {
  const [first, last] = [from, to].map((text) => (text === undefined ? undefined : readDay(text)));
  if (first !== undefined && last !== undefined && first > last)
    throw new Refusal("The `from` date is after the `to` date.");
  return { from: first, to: last };
}

export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** What a half-typed date may come to. */
export function suggestDates(typed: string): { name: string; value: string }[] {
  const text = typed.trim().toLowerCase();
  const phrases = /^\d{1,3}$/.test(text) ? [`${text} days ago`] : ["today", "yesterday", "7 days ago", "30 days ago"];
  const recent = Array.from({ length: 60 }, (_, back) => dateOf(dayOf(Date.now()) - back));
  const named = phrases.map((phrase) => ({
    name: `${phrase} (${dateOf(readDay(phrase))})`,
    value: dateOf(readDay(phrase)),
  }));
  const all = [...named, ...recent.map((date) => ({ name: date, value: date }))];
  return all.filter(({ name }) => name.startsWith(text)).slice(0, 25);
}

function readDay(typed: string): number {
  const text = typed.normalize("NFKC").trim().toLowerCase();
  const today = dayOf(Date.now());
  if (text === "today" || text === "yesterday") return today - Number(text === "yesterday");
  const ago = /^(\d{1,3}) ?(d|days?|w|weeks?)(?: ago)?$/.exec(text);
  if (ago) return today - Number(ago[1]) * (ago[2]?.startsWith("w") ? 7 : 1);

  const [, year = "", month = "", day = ""] = /^(2\d{3})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? [];
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const found = dayOf(Date.parse(date));
  // Date.parse takes 30 February as 2 March.
  if (Number.isFinite(found) && dateOf(found) === date) return found;
  throw new Refusal(
    `I can't read that date. Write it as ${dateOf(today)}, \`today\`, \`yesterday\` or \`7 days ago\`.`,
  );
}
