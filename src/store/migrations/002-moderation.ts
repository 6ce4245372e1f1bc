import { type ColumnDefinitionBuilder, type Kysely, sql } from "kysely";
import { isPostgres } from "../dialect.ts";

const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().primaryKey();
const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ofRun = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references("runs.id").onDelete("cascade");

const POSTGRES_WORD_INDEX = [
  `create index summaries_by_words on summaries
    using gin (array_to_tsvector(array_remove(string_to_array(words, ' '), ''))) with (fastupdate = off)`,
];

const ADD_WORDS = `insert into word_index (rowid, words)
  select number, new.words from word_index_keys where question_id = new.question_id;`;
const DROP_WORDS = `insert into word_index (word_index, rowid, words)
  select 'delete', number, old.words from word_index_keys where question_id = old.question_id;`;

/** FTS5 wants a number for each row, and VACUUM may change a rowid that is not a column. */
const SQLITE_WORD_INDEX = [
  "create table word_index_keys (number integer primary key, question_id text not null unique)",
  "create virtual table word_index using fts5 (words, content = '', tokenize = 'ascii', detail = none, columnsize = 0)",
  // Without this, a deleted word stays in the file until its segment is next merged.
  "insert into word_index (word_index, rank) values ('secure-delete', 1)",
  `create trigger summaries_added after insert on summaries
    begin insert into word_index_keys (question_id) values (new.question_id); ${ADD_WORDS} end`,
  `create trigger summaries_changed after update on summaries when old.words != new.words
    begin ${DROP_WORDS} ${ADD_WORDS} end`,
  `create trigger summaries_deleted after delete on summaries
    begin ${DROP_WORDS} delete from word_index_keys where question_id = old.question_id; end`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const tables = [
    schema
      .createTable("servers")
      .addColumn("id", "text", key)
      .addColumn("served", "integer", required)
      .addColumn("delete_at", "bigint")
      .addColumn("present", "integer", required)
      .addColumn("digested_at", "bigint", required),
    schema.createTable("bot_state").addColumn("name", "text", key).addColumn("value", "text", required),
    schema
      .createTable("blocks")
      .addColumn("student", "text", key)
      .addColumn("server_id", "text", required)
      .addColumn("user_id", "text"),
    schema
      .createTable("allowances")
      .addColumn("student", "text", required)
      .addColumn("day", "integer", required)
      .addColumn("used", "integer", required)
      .addPrimaryKeyConstraint("allowances_key", ["student", "day"]),
    schema
      .createTable("claims")
      .addColumn("run_id", "text", (column) => ofRun(column).primaryKey())
      .addColumn("student", "text", required)
      .addColumn("day", "integer", required),
    schema
      .createTable("spend")
      .addColumn("scope", "text", required)
      .addColumn("day", "integer", required)
      .addColumn("micro_usd", "bigint", required)
      .addColumn("tokens", "bigint", required)
      .addPrimaryKeyConstraint("spend_key", ["scope", "day"]),
    schema
      .createTable("summaries")
      .addColumn("question_id", "text", key)
      .addColumn("run_id", "text", ofRun)
      .addColumn("server_id", "text")
      .addColumn("shown_to", "text", required)
      .addColumn("channel_id", "text", required)
      .addColumn("asker_id", "text", required)
      .addColumn("asked_at", "bigint", required)
      .addColumn("result", "text", required)
      .addColumn("review", "text", required)
      .addColumn("ms", "bigint")
      .addColumn("cost_usd", "double precision", required)
      .addColumn("tokens", "bigint", required)
      .addColumn("title", "text", required)
      .addColumn("words", "text", required),
    schema
      .createTable("feedback")
      .addColumn("run_id", "text", ofRun)
      .addColumn("user_id", "text", required)
      .addColumn("kind", "text", required)
      .addColumn("reason", "text", required)
      .addColumn("created_at", "bigint", required)
      .addPrimaryKeyConstraint("feedback_key", ["run_id", "user_id", "kind"]),
    schema
      .createTable("reviews")
      .addColumn("run_id", "text", (column) => ofRun(column).primaryKey())
      .addColumn("question_id", "text", required)
      .addColumn("server_id", "text", required)
      .addColumn("open", "integer", required)
      .addColumn("verdict", "text")
      .addColumn("cause", "text")
      .addColumn("moderator_id", "text")
      .addColumn("revision", "integer", required)
      .addColumn("shown", "integer", required),
    schema
      .createTable("review_posts")
      .addColumn("run_id", "text", key)
      .addColumn("channel_id", "text", required)
      .addColumn("message_id", "text")
      .addColumn("created_at", "bigint", required),
    schema
      .createTable("audit")
      .addColumn("id", "text", key)
      .addColumn("server_id", "text", required)
      .addColumn("at", "bigint", required)
      .addColumn("actor_id", "text")
      .addColumn("action", "text", required)
      .addColumn("question_id", "text")
      .addColumn("subject_id", "text")
      .addColumn("detail", "text", required),
  ];
  for (const table of tables) await table.execute();

  const indexes = [
    ["claims", "student"],
    ["summaries", "run_id"],
    ["summaries", "asked_at"],
    ["summaries", "shown_to", "asked_at", "question_id"],
    ["summaries", "asker_id", "shown_to", "asked_at", "question_id"],
    ["summaries", "channel_id", "shown_to", "asked_at", "question_id"],
    ["summaries", "result", "shown_to", "asked_at", "question_id"],
    ["summaries", "review", "shown_to", "asked_at", "question_id"],
    ["feedback", "user_id"],
    ["reviews", "question_id"],
    ["reviews", "server_id"],
    ["audit", "server_id", "at"],
    ["runs", "reuse_key"],
    ["runs", "ended_at"],
  ] as const;
  for (const [table, ...columns] of indexes) {
    await schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns).execute();
  }
  for (const statement of isPostgres(db) ? POSTGRES_WORD_INDEX : SQLITE_WORD_INDEX)
    await sql.raw(statement).execute(db);
}
