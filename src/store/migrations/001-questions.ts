import type { ColumnDefinitionBuilder, Kysely } from "kysely";
import { isPostgres } from "../dialect.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ofQuestion = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references("questions.id").onDelete("cascade");

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("questions")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("server_id", "text")
    .addColumn("channel_id", "text", required)
    .addColumn("asker_id", "text", required)
    .addColumn("source_id", "text")
    .addColumn("source_author_id", "text")
    .addColumn("text", "text", required)
    .addColumn("attachments", "text", required)
    .addColumn("destination", "text", required)
    .addColumn("private", "integer", required)
    .addColumn("hints", "integer", required)
    .addColumn("asked_at", "bigint", required)
    .addColumn("revision", "integer", required)
    .addColumn("undelivered", "integer", required)
    .addColumn("changed_at", "bigint", required)
    .addColumn("held", "integer", required)
    .addColumn("erased_at", "bigint")
    .execute();

  await db.schema
    .createTable("images")
    .addColumn("question_id", "text", ofQuestion)
    .addColumn("position", "integer", required)
    .addColumn("media_type", "text", required)
    .addColumn("width", "integer", required)
    .addColumn("height", "integer", required)
    .addColumn("bytes", isPostgres(db) ? "bytea" : "blob", required)
    .addPrimaryKeyConstraint("images_key", ["question_id", "position"])
    .execute();

  await db.schema
    .createTable("runs")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("question_id", "text", ofQuestion)
    .addColumn("number", "integer", required)
    .addColumn("requester_id", "text", required)
    .addColumn("task", "text", required)
    .addColumn("settings", "text", required)
    .addColumn("state", "text", required)
    .addColumn("attempts", "integer", required)
    .addColumn("reuse_key", "text")
    .addColumn("confidence", "text")
    .addColumn("created_at", "bigint", required)
    .addColumn("ended_at", "bigint")
    .execute();

  await db.schema
    .createTable("events")
    .addColumn("run_id", "text", (column) => column.notNull().references("runs.id").onDelete("cascade"))
    .addColumn("position", "integer", required)
    .addColumn("event", "text", required)
    .addPrimaryKeyConstraint("events_key", ["run_id", "position"])
    .execute();

  await db.schema
    .createTable("model_calls")
    .addColumn("scope", "text", required)
    .addColumn("step", "text", required)
    .addColumn("request_hash", "text", required)
    .addColumn("run_id", "text", (column) => column.references("runs.id").onDelete("cascade"))
    .addColumn("role", "text", required)
    .addColumn("reply", "text", required)
    .addColumn("model", "text", required)
    .addColumn("input_tokens", "integer", required)
    .addColumn("output_tokens", "integer", required)
    .addColumn("cost_usd", "double precision")
    .addColumn("created_at", "bigint", required)
    .addPrimaryKeyConstraint("model_calls_key", ["scope", "step", "request_hash"])
    .execute();

  await db.schema
    .createTable("posts")
    .addColumn("question_id", "text", ofQuestion)
    .addColumn("part", "text", required)
    .addColumn("state", "text", required)
    .addColumn("channel_id", "text", required)
    .addColumn("message_id", "text")
    .addColumn("token", "text")
    .addColumn("response", "integer", required)
    .addColumn("digest", "text", required)
    .addColumn("updated_at", "bigint", required)
    .addPrimaryKeyConstraint("posts_key", ["question_id", "part"])
    .execute();

  await db.schema
    .createTable("keyv")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("value", "text", required)
    .addColumn("expires_at", "bigint")
    .execute();

  const indexes = [
    ["questions", "server_id", "asked_at"],
    ["questions", "asker_id", "asked_at"],
    ["questions", "channel_id", "asked_at"],
    ["questions", "source_id"],
    ["questions", "source_author_id"],
    ["questions", "undelivered", "changed_at"],
    ["runs", "question_id", "number"],
    ["runs", "state", "requester_id"],
    ["model_calls", "run_id"],
    ["posts", "message_id"],
  ] as const;
  for (const [table, ...columns] of indexes) {
    await db.schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns).execute();
  }
}
