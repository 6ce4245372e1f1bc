import { type RawBuilder, sql } from "kysely";
import type { Database } from "./database.ts";
import { isPostgres } from "./dialect.ts";
import type { SummaryRow } from "./moderation-tables.ts";

/**
 * The summaries in which each of `words` starts a word, by the index that migration 002 makes for the engine. It is a
 * subquery that neither planner takes apart: left to guess, each would sooner read every row in order of time.
 */
export function summariesWith(db: Database, words: readonly string[]): RawBuilder<SummaryRow> {
  if (isPostgres(db)) {
    const query = words.map((word) => `'${word}':*`).join(" & ");
    return sql`(select * from summaries
      where array_to_tsvector(array_remove(string_to_array(words, ' '), '')) @@ ${query}::tsquery offset 0)`;
  }
  const query = words.map((word) => `"${word}"*`).join(" ");
  return sql`(select summaries.* from word_index
    cross join word_index_keys on word_index_keys.number = word_index.rowid
    cross join summaries on summaries.question_id = word_index_keys.question_id
    where word_index match ${query} limit -1 offset 0)`;
}
