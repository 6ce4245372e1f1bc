import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().primaryKey();
const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ofRun = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references("runs.id").onDelete("cascade");

export async function up({ schema }: Kysely<unknown>): Promise<void> {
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
    ["summaries", "shown_to", "asked_at"],
    ["summaries", "asker_id", "shown_to", "asked_at"],
    ["summaries", "channel_id", "shown_to", "asked_at"],
    ["summaries", "result", "shown_to", "asked_at"],
    ["summaries", "review", "shown_to", "asked_at"],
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
}
