import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from "kysely";
import { isPostgres } from "../dialect.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("benchmarks")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("server_id", "text")
    .addColumn("requester_id", "text")
    .addColumn("state", "text", required)
    .addColumn("reason", "text")
    .addColumn("plan", "text", required)
    .addColumn("channel_id", "text")
    .addColumn("message_id", "text")
    .addColumn("budget_usd", "double precision", required)
    .addColumn("budget_tokens", "bigint", required)
    .addColumn("spent_usd", "double precision", required)
    .addColumn("spent_tokens", "bigint", required)
    .addColumn("errors_in_a_row", "integer", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("started_at", "bigint")
    .addColumn("ended_at", "bigint")
    .addColumn("shown_at", "bigint", required)
    .addColumn("reported", "integer", required)
    .execute();

  await db.schema
    .createTable("benchmark_samples")
    .addColumn("benchmark_id", "text", (column) => column.notNull().references("benchmarks.id").onDelete("cascade"))
    .addColumn("sample", "integer", required)
    .addColumn("run_id", "text", (column) => column.references("runs.id").onDelete("cascade"))
    .addColumn("body", "text", required)
    .addPrimaryKeyConstraint("benchmark_samples_key", ["benchmark_id", "sample"])
    .execute();

  const ofSample = (table: string): CreateTableBuilder<string, "benchmark_id" | "sample"> =>
    db.schema
      .createTable(table)
      .addColumn("benchmark_id", "text", required)
      .addColumn("sample", "integer", required)
      .addForeignKeyConstraint(
        `${table}_sample`,
        ["benchmark_id", "sample"],
        "benchmark_samples",
        ["benchmark_id", "sample"],
        (key) => key.onDelete("cascade"),
      );

  await ofSample("benchmark_images")
    .addColumn("position", "integer", required)
    .addColumn("bytes", isPostgres(db) ? "bytea" : "blob", required)
    .addPrimaryKeyConstraint("benchmark_images_key", ["benchmark_id", "sample", "position"])
    .execute();

  await ofSample("benchmark_trials")
    .addColumn("number", "integer", required)
    .addColumn("row_number", "integer", required)
    .addColumn("lane", "integer", required)
    .addColumn("attempts", "integer", required)
    .addColumn("verdict", "text", required)
    .addColumn("result", "text")
    .addColumn("ended_at", "bigint")
    .addPrimaryKeyConstraint("benchmark_trials_key", ["benchmark_id", "number"])
    .execute();

  const indexes = [
    ["benchmarks_by_server", "benchmarks", "server_id", "created_at"],
    ["benchmark_samples_by_run", "benchmark_samples", "run_id"],
    ["benchmark_trials_by_sample", "benchmark_trials", "benchmark_id", "sample"],
    ["benchmark_trials_by_verdict", "benchmark_trials", "benchmark_id", "verdict", "lane", "number"],
  ] as const;
  for (const [name, table, ...columns] of indexes) {
    await db.schema.createIndex(name).on(table).columns(columns).execute();
  }
}
