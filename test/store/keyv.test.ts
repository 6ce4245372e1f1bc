import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { dropExpiredEntries, openKeyv } from "../../src/store/keyv.ts";
import { onBothEngines, scratchDatabase } from "../support/database.ts";

onBothEngines("Keyv", (engine) => {
  test("keeps namespaces apart", async () => {
    const db = await scratchDatabase(engine);
    const [servers, answers] = [openKeyv(db, "servers"), openKeyv(db, "answers")];
    await servers.set("1", { hints: false });
    await servers.set("1", { hints: true });
    await answers.set("1", "run");
    await answers.clear();
    expect([await servers.get("1"), await answers.get("1")]).toEqual([{ hints: true }, undefined]);
    expect([await servers.delete("1"), await servers.delete("1")]).toEqual([true, false]);
  });

  test("drops expired entries that nobody reads", async () => {
    const db = await scratchDatabase(engine);
    await openKeyv(db, "answers").set("brief", 1, 1);
    await openKeyv(db, "answers").set("lasting", 2);
    await sleep(5);
    await dropExpiredEntries(db);
    expect(await db.selectFrom("keyv").select("key").execute()).toEqual([{ key: "answers:lasting" }]);
  });
});
