import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import type { Job, JobHandler } from "../../src/jobs/queue.ts";
import { cutConnections, onBothEngines, onPostgres, scratchDatabaseUrl } from "../support/database.ts";
import { gate, joinDatabase, PATIENTLY } from "../support/processes.ts";

/** "ann2" is Ann's second question. */
const job = (id: string, serverId: string | null = "school", kind: Job["kind"] = "run"): Job => ({
  kind,
  id,
  serverId,
  studentId: id.replace(/\d+$/, ""),
});
const several = (name: string, count: number) => Array.from({ length: count }, (_, index) => `${name}${index + 1}`);

function recorder(work: (stopping: AbortSignal) => Promise<unknown> = async () => undefined) {
  const started: string[] = [];
  const handler: JobHandler = async ({ id }, stopping) => {
    started.push(id);
    await work(stopping);
  };
  return { started, handler, reach: (count: number) => expect.poll(() => started.length, PATIENTLY).toBe(count) };
}
const untilStopped = (stopping: AbortSignal) => once(stopping, "abort");

onBothEngines("The queue", (engine) => {
  const open = async (slots = 1) => (await joinDatabase(await scratchDatabaseUrl(engine), slots)).queue;

  test("a student's flood does not hold up a classmate, nor a server's another server", async () => {
    const queue = await open();
    for (const id of [...several("ann", 10), "bob1"]) await queue.add(job(id));
    for (const name of "abcdefghij") await queue.add(job(`${name}1`, "college"));
    await queue.add(job("zoe1", "club"));
    const places = [await queue.place("bob1"), await queue.place("zoe1")];

    const { started, handler, reach } = recorder();
    await queue.work(handler);
    await reach(22);
    expect(started.indexOf("bob1")).toBeLessThan(6);
    expect(started.indexOf("zoe1")).toBeLessThan(5);
    expect(started.filter((id) => id.startsWith("ann"))).toEqual(several("ann", 10));
    expect(places).toEqual([started.indexOf("bob1") + 1, started.indexOf("zoe1") + 1]);
  });

  test("a job that is waiting or running is not added again, but a finished one is", async () => {
    const queue = await open(2);
    const { open: finish, opened } = gate();
    const { started, handler, reach } = recorder(() => opened);
    await Promise.all([queue.add(job("ann1")), queue.add(job("ann1"))]);
    await queue.work(handler);
    await reach(1);
    await queue.add(job("ann1"));
    await queue.add(job("bob1"));
    await reach(2);
    expect(started).toEqual(["ann1", "bob1"]);
    finish();
    await expect.poll(() => queue.add(job("ann1")).then(() => started.length), PATIENTLY).toBeGreaterThan(2);
  });

  test("benchmarks leave half of the slots to students, who go first", async () => {
    const queue = await open(4);
    for (const id of several("trial", 5)) await queue.add(job(id, "school", "benchmark"));
    await queue.add(job("ann1"));
    const { started, handler, reach } = recorder(untilStopped);
    await queue.work(handler);
    await reach(3);
    await queue.add(job("bob1"));
    await reach(4);
    expect(started.map((id) => id.slice(0, -1))).toEqual(["ann", "trial", "trial", "bob"]);
  });

  test("the backlog counts waiting runs, a server's own, and their wait", async () => {
    const queue = await open();
    for (const id of several("ann", 3)) await queue.add(job(id));
    await queue.add(job("dm1", null));
    await queue.add(job("trial1", "school", "benchmark"));
    expect(await queue.backlog("school")).toEqual({ waiting: 4, fromServer: 3, waitMs: 80_000 });
    expect(await queue.backlog(null)).toMatchObject({ fromServer: 1 });
  });

  test("draining lets a running job finish, and starts no other", async () => {
    const queue = await open();
    const stopped: boolean[] = [];
    const { open: finish, opened } = gate();
    const { started, handler, reach } = recorder((stopping) => opened.then(() => stopped.push(stopping.aborted)));
    for (const id of several("ann", 2)) await queue.add(job(id));
    await queue.work(handler);
    await reach(1);
    const drained = queue.drain(30_000);
    finish();
    await drained;
    expect([started, stopped]).toEqual([["ann1"], [false]]);
  });

  test("a job that throws frees its slot", async () => {
    const queue = await open();
    const { started, handler } = recorder(() => Promise.reject(new Error("broken")));
    for (const id of several("ann", 2)) await queue.add(job(id));
    await queue.work(handler);
    await expect.poll(() => started, PATIENTLY).toContain("ann2");
  });
});

onPostgres("The shared queue", () => {
  test("workers that start together share the jobs, and each job runs once", async () => {
    const url = await scratchDatabaseUrl("PostgreSQL");
    const processes = await Promise.all([1, 2, 3].map(() => joinDatabase(url, 2)));
    const recorders = processes.map(() => recorder(() => sleep(30)));
    await Promise.all(processes.map(({ queue }, at) => queue.work(recorders[at]?.handler as JobHandler)));
    await Promise.all(several("ann", 40).flatMap((id, at) => processes[at % 3]?.queue.add(job(id))));
    const all = () => recorders.flatMap(({ started }) => started).sort();
    await expect.poll(all, PATIENTLY).toEqual(several("ann", 40).sort());
    expect(recorders.filter(({ started }) => started.length > 0).length).toBeGreaterThan(1);
  });

  test("a live worker keeps its job, and another takes it once that worker is gone", async () => {
    const url = await scratchDatabaseUrl("PostgreSQL");
    const [first, second] = [await joinDatabase(url), await joinDatabase(url)];
    const [doomed, heir] = [recorder(untilStopped), recorder()];
    await first.queue.add(job("ann1"));
    await first.queue.work(doomed.handler);
    await doomed.reach(1);
    await second.queue.work(heir.handler);
    // Long enough for an orphan to be noticed and to wait out its retry.
    await sleep(3500);
    expect(heir.started).toEqual([]);
    await first.close();
    await heir.reach(1);
  });

  test("a worker that is cut off stops its job, since its lock is gone, and takes it up again", async () => {
    const url = await scratchDatabaseUrl("PostgreSQL");
    const { queue } = await joinDatabase(url);
    const { started, handler, reach } = recorder(untilStopped);
    await queue.add(job("ann1"));
    await queue.work(handler);
    await reach(1);
    await cutConnections(url);
    await reach(2);
    expect(started).toEqual(["ann1", "ann1"]);
  });
});
