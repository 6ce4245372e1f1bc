import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runCommand } from "../support/benchmark-program.ts";
import { scratchFolder } from "../support/database.ts";

const TABLE = readFileSync(new URL("../benchmark/data/fixtures/testmini.parquet", import.meta.url));

/** A hub that redirects to its file, as the real one does, and has no text-only table. */
async function withHub(send: RequestListener) {
  const hub = createServer((request, response) => {
    if (request.url === "/file") send(request, response);
    else if (request.url !== "/datasets/AI4Math/MathVerse/resolve/main/testmini.parquet") response.writeHead(404).end();
    else response.writeHead(302, { location: "/file" }).end();
  });
  await once(hub.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void hub.close());
  const folder = scratchFolder();
  const env = { HF_ENDPOINT: `http://127.0.0.1:${(hub.address() as AddressInfo).port}`, no_proxy: "127.0.0.1" };
  const saved = () => existsSync(join(folder, "data", "benchmarks", "mathverse"));
  return { run: (line: string) => runCommand(folder, env, line), saved };
}

test("MathVerse is downloaded once, into the layout that benchmarks read", async () => {
  let downloads = 0;
  const { run } = await withHub((_, response) => response.end(TABLE, () => downloads++));
  expect((await run("data")).out).toContain("straightedge data download mathverse");
  expect((await run("data download mathverse")).out).toContain(
    "Vision Dominant: 2 problems (1 multiple-choice, 1 free-form), 2 with an image",
  );
  await run("data download");
  expect(downloads).toBe(1);
  expect(JSON.parse((await run("data show mathverse --json")).out).samples).toHaveLength(10);
});

test("a download that breaks leaves no data set, and goes on from where it stopped", async () => {
  const ranges: (string | undefined)[] = [];
  const { run, saved } = await withHub(({ headers: { range } }, response) => {
    ranges.push(range);
    if (range) return void response.writeHead(206).end(TABLE.subarray(Number(/\d+/.exec(range))));
    response.writeHead(200, { "content-length": TABLE.length }).write(TABLE.subarray(0, 2000));
    setTimeout(() => response.destroy(), 500);
  });
  await expect(run("data download")).rejects.toThrow("Run the command again");
  expect(saved()).toBe(false);
  await run("data download");
  expect([ranges, saved()]).toEqual([[undefined, "bytes=2000-"], true]);
});

test("a page that is not the table is refused", async () => {
  const { run, saved } = await withHub((_, response) => response.end("<html>Sign in to this network</html>"));
  await expect(run("data download")).rejects.toThrow("is not MathVerse's table");
  expect(saved()).toBe(false);
});
