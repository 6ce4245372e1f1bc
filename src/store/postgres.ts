import { type Dialect, PostgresDialect } from "kysely";

const CONNECT_MS = 10_000;

export async function postgresDialect(url: string): Promise<Dialect> {
  const { default: pg } = await import("pg");
  // Times and counts are 64-bit, which pg would give as strings; ours all fit a double.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: CONNECT_MS });
  // A connection that the server drops is replaced, and its query fails; unheard, the event would end the process.
  pool.on("error", () => undefined);
  pool.on("connect", (client) => client.on("error", () => undefined));
  return new PostgresDialect({ pool });
}
