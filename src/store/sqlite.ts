import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Client, createClient, type InValue, type Transaction } from "@libsql/client";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";

/** How long to wait for another process, such as a benchmark in a terminal, to finish a write. */
const BUSY_MS = 10_000;

/** The path in `file:PATH` or `file:///PATH`. */
export function sqlitePath(url: string): string {
  return url.startsWith("file://") ? fileURLToPath(url) : url.slice("file:".length);
}

/** Takes a lock beside the database, which dies with the process. Resolves to its release, or nothing if it is held. */
export async function lockSqlite(path: string): Promise<(() => void) | undefined> {
  if (path === ":memory:") return () => undefined;
  const client = createClient({ url: pathToFileURL(`${path}-lock`).href, timeout: 0 });
  try {
    const held = await client.transaction("write");
    return () => {
      held.close();
      client.close();
    };
  } catch (error) {
    client.close();
    if ((error as { code?: string }).code === "SQLITE_BUSY") return undefined;
    throw error;
  }
}

export function sqliteDialect(path: string): Dialect {
  return {
    createAdapter: () => new AtomicMigrations(),
    createDriver: () => new OneConnection(path),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  };
}

/** SQLite can roll back a change of schema, though Kysely's adapter does not count on it. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Callers take turns on one connection: libSQL is synchronous, so a second would block on the first's lock. */
class OneConnection implements Driver, DatabaseConnection {
  readonly #client: Client;
  readonly #waiting: (() => void)[] = [];
  #taken = false;
  #transaction: Transaction | undefined;

  constructor(path: string) {
    if (path !== ":memory:") mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const url = path === ":memory:" ? path : pathToFileURL(path).href;
    this.#client = createClient({ url, concurrency: 1, timeout: BUSY_MS });
  }

  async init(): Promise<void> {
    await this.#client.executeMultiple("pragma foreign_keys = on; pragma secure_delete = on;");
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    if (this.#taken) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    this.#taken = true;
    return this;
  }

  async releaseConnection(): Promise<void> {
    const next = this.#waiting.shift();
    if (next) next();
    else this.#taken = false;
  }

  async beginTransaction(): Promise<void> {
    this.#transaction = await this.#client.transaction("write");
  }

  async commitTransaction(): Promise<void> {
    await this.#transaction?.commit();
    this.#transaction = undefined;
  }

  async rollbackTransaction(): Promise<void> {
    this.#transaction?.close();
    this.#transaction = undefined;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const result = await (this.#transaction ?? this.#client).execute({ sql, args: parameters as InValue[] });
    const cell = (value: unknown): unknown => (value instanceof ArrayBuffer ? Buffer.from(value) : value);
    const rows = result.rows.map((row) => Object.fromEntries(result.columns.map((name, at) => [name, cell(row[at])])));
    return { rows: rows as Row[], numAffectedRows: BigInt(result.rowsAffected) };
  }

  streamQuery(): never {
    throw new Error("Queries on SQLite cannot be streamed.");
  }

  async destroy(): Promise<void> {
    this.#client.close();
  }
}
