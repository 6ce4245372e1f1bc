import { expect, test } from "vitest";
import { createClock } from "./clock.ts";
import { createFaults } from "./faults.ts";
import { loggedIn } from "./logged-in.ts";
import { createRateLimiter } from "./rate-limits.ts";
import { matchRoute } from "./routes/table.ts";

test("a 429 and a 502 are retried into one message", async () => {
  const { discord, channel } = await loggedIn();
  discord.faults.add({ route: "createMessage", kind: "rateLimit" });
  discord.faults.add({ route: "createMessage", kind: "serverError" });
  await channel.send("x");
  expect(discord.requests.slice(-3).map((request) => request.status)).toEqual([429, 502, 200]);
  expect(discord.messages()).toHaveLength(1);
});

test.each(["acceptThenHang", "acceptThenReset", "acceptThenError"] as const)(
  "%s doubles a send that has no nonce",
  async (kind) => {
    const { discord, channel } = await loggedIn({ openapi: false }, { rest: { timeout: 1500 } });
    discord.faults.add({ route: "createMessage", kind });
    await channel.send("plain");
    discord.faults.add({ route: "createMessage", kind });
    await channel.send({ content: "guarded", nonce: "1", enforceNonce: true });
    expect(discord.messages().map((message) => message.content)).toEqual(["plain", "plain", "guarded"]);
  },
);

test("thread creation stays limited until the clock moves on", async () => {
  const { discord, channel } = await loggedIn({}, { rest: { rejectOnRateLimit: () => true } });
  const message = await channel.send("x");
  discord.faults.limitThreads(300_000);
  const error = await message.startThread({ name: "t" }).catch((caught) => caught);
  expect(error.retryAfter).toBeGreaterThan(240_000);
  discord.clock.advance(300_000);
  expect((await message.startThread({ name: "t" })).id).toBe(message.id);
});

test("rate limit headers hold back the sixth send in a channel", async () => {
  const { discord, channel } = await loggedIn(
    { rateLimits: true, openapi: false },
    { rest: { rejectOnRateLimit: () => true } },
  );
  await Promise.allSettled([..."123456"].map((content) => channel.send(content)));
  expect(discord.messages()).toHaveLength(5);
  expect(discord.requests.filter((request) => request.status === 429)).toEqual([]);
});

test("the global limit refuses the 51st request of a second, but no interaction", () => {
  const limit = createRateLimiter({ ...createClock(), now: () => 0 });
  const status = (method: string, path: string) => {
    const match = matchRoute(method, `/api/v10${path}`);
    return match && (limit(match, {}).refusal?.status ?? 200);
  };
  expect(Array.from({ length: 51 }, () => status("GET", "/users/@me")).indexOf(429)).toBe(50);
  expect(status("POST", "/interactions/1/token/callback")).toBe(200);
});

test("random faults follow their seed and their rate", () => {
  const run = (seed: number) => {
    const faults = createFaults(createClock());
    faults.random({ seed, rates: { serverError: 0.1, reset: 0.1 } });
    return Array.from({ length: 2000 }, () => faults.next({ route: "typing", channelId: "1", body: {} })?.kind);
  };
  expect(run(1)).toEqual(run(1));
  expect(run(1)).not.toEqual(run(2));
  expect(run(1).filter((kind) => kind === "reset").length / 2000).toBeCloseTo(0.1, 1);
});
