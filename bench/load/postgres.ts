import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

const DEBIAN = "/usr/lib/postgresql";

export interface Cluster {
  readonly url: string;
  /** Stops the server as a crash would, and starts it again after `downMs`. */
  crash(downMs: number): Promise<void>;
}

/** A PostgreSQL server of the benchmark's own, which it is free to crash. Its settings are the defaults. */
export async function withPostgres<Result>(use: (cluster: Cluster) => Promise<Result>): Promise<Result> {
  const version = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort().at(-1) : undefined;
  const folder = mkdtempSync(join(tmpdir(), "straightedge-postgres-"));
  // PostgreSQL will not run as root.
  const idOf = (flag: string): number => Number(execFileSync("id", [flag, "postgres"]));
  const owner = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (program: string, ...args: string[]): Promise<unknown> => {
    const path = version ? join(DEBIAN, version, "bin", program) : program;
    return promisify(execFile)(path, ["--pgdata", "data", ...args], { cwd: folder, ...owner });
  };

  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  const options = `-c listen_addresses=127.0.0.1 -c port=${port} -c unix_socket_directories=`;
  const start = (): Promise<unknown> => run("pg_ctl", "--log", "log", "--options", options, "--wait", "start");
  const stop = (): Promise<unknown> => run("pg_ctl", "--mode", "immediate", "stop");

  // The server is no child of ours, so Ctrl-C would leave it running.
  const interrupted = (): void => void stop().finally(() => process.exit(130));
  process.once("SIGINT", interrupted);

  try {
    await run("initdb", "--username=straightedge", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync").catch(
      (cause: unknown) => Promise.reject(new Error("This scenario needs PostgreSQL's initdb and pg_ctl.", { cause })),
    );
    await start();
    const crash = async (downMs: number): Promise<void> => {
      await stop();
      await sleep(downMs);
      await start();
    };
    return await use({ url: `postgres://straightedge@127.0.0.1:${port}/postgres`, crash }).finally(stop);
  } finally {
    process.off("SIGINT", interrupted);
    rmSync(folder, { recursive: true, force: true });
  }
}
