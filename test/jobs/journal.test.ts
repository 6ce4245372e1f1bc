import { expect, test } from "vitest";
import { askThrough, type JournalOptions } from "../../src/jobs/journal.ts";
import type { Model } from "../../src/models/model.ts";
import { runJournal } from "../../src/store/calls.ts";
import { addQuestion, REPLY } from "../store/rows.ts";
import { onBothEngines, scratchDatabase } from "../support/database.ts";

const request = (prompt: string) => ({ prompt, temperature: 0, maxTokens: 10 });
const picture = (byte: number) => ({ bytes: Buffer.of(byte), mediaType: "image/png", width: 1, height: 1 }) as const;

onBothEngines("The journal", (engine) => {
  async function setUp() {
    const db = await scratchDatabase(engine);
    const journal = runJournal(db, (await addQuestion(db)).id);
    const asked: string[] = [];
    const model: Model = {
      name: "echo",
      estimate: () => ({ tokens: 10, costUsd: 1 }),
      complete: async ({ prompt }) => {
        asked.push(prompt);
        if (prompt === "fail") throw new Error("down");
        return { ...REPLY, text: `${prompt}\0${asked.length}` };
      },
    };
    const models = { planner: model, vqa: model, reasoner: model };
    const { signal } = new AbortController();
    const attempt = (options: Partial<JournalOptions> = {}) =>
      askThrough({ models, journal, maxCalls: 9, signal, ...options });
    return { asked, attempt };
  }

  test("repeats a reply for the same step and request, and only for those", async () => {
    const { asked, attempt } = await setUp();
    const first = await attempt()("vqa", "read", request("a"));
    const again = attempt();
    expect(await again("vqa", "read", { maxTokens: 10, temperature: 0, prompt: "a" })).toEqual(first);
    await again("vqa", "vote2", request("a"));
    await again("vqa", "read", request("b"));
    for (const byte of [1, 2, 1]) await again("vqa", "read", { ...request("c"), images: [picture(byte)] });
    expect(asked).toEqual(["a", "a", "b", "c", "c"]);
  });

  test("counts repeated calls towards the cap, but charges only for new ones", async () => {
    const { attempt } = await setUp();
    const charged: (number | null)[] = [];
    const meter: JournalOptions["meter"] = async () => async (reply) => void charged.push(reply?.costUsd ?? null);
    await attempt({ meter })("vqa", "read", request("a"));
    const again = attempt({ meter, maxCalls: 2 });
    await again("vqa", "read", request("a"));
    await expect(again("vqa", "look", request("fail"))).rejects.toThrow("down");
    await expect(again("vqa", "reason", request("b"))).rejects.toMatchObject({ failure: "call-cap" });
    expect(charged).toEqual([REPLY.costUsd, null]);
  });
});
