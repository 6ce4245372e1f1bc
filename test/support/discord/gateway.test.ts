import { once } from "node:events";
import { GatewayIntentBits } from "discord.js";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { heard, INTENTS, loggedIn, pair } from "./logged-in.ts";

test("a bad token cannot log in", async () => {
  const { client } = await pair();
  await expect(client.login("wrong")).rejects.toMatchObject({ code: "TokenInvalid" });
});

test("asking for a content intent that is not enabled closes the gateway", async () => {
  const { discord, client } = await pair({}, { intents: INTENTS | GatewayIntentBits.MessageContent });
  await expect(client.login(discord.token)).rejects.toThrow(/disallowed intents/i);
  expect(discord.gateway.identifies).toBe(1);
});

test.each([true, false])(
  "the application's flags say whether the content intent is enabled: %s",
  async (messageContent) => {
    const { client } = await loggedIn({ messageContent });
    expect((await client.application?.fetch())?.flags.has("GatewayMessageContentLimited")).toBe(messageContent);
  },
);

test("servers are spread over shards, and the bot hears of joining and leaving", async () => {
  const { discord, client } = await loggedIn({ shards: 2 }, { shards: "auto" });
  const [joined, server] = await heard(client, "guildCreate", () => discord.addServer({ members: [discord.student] }));
  expect(client.guilds.cache.map((guild) => guild.shardId).sort()).toEqual([0, 1]);
  expect((await joined.members.fetch(discord.student.id)).user.username).toBe("student");
  await expect(joined.members.fetch(discord.moderator.id)).rejects.toMatchObject({ code: 10007 });
  await heard(client, "guildDelete", () => discord.botLeaves(server));
  expect([...(await client.guilds.fetch()).keys()]).toEqual([discord.server.id]);
});

test("what is posted while the gateway is down arrives once, after the resume", async () => {
  const { discord, client } = await loggedIn();
  const contents: string[] = [];
  client.on("messageCreate", (message) => void contents.push(message.content));
  await heard(client, "messageCreate", () => discord.dm({ content: "before" }));
  await heard(client, "shardResume", () => {
    discord.gateway.drop();
    discord.dm({ content: "during" });
  });
  expect(contents).toEqual(["before", "during"]);
  expect([discord.gateway.identifies, discord.gateway.resumes]).toEqual([1, 1]);
});

test("a drop that cannot be resumed loses what was posted meanwhile, and the bot identifies again", async () => {
  const { discord, client } = await loggedIn();
  discord.gateway.drop({ resumable: false });
  discord.post({ content: "lost" });
  const next = once(client, "messageCreate");
  await discord.waitFor(() => discord.gateway.identifies === 2);
  const kept = discord.post({ content: "kept" });
  expect((await next)[0].id).toBe(kept.id);
});

test("too few shards are refused", async () => {
  const { discord, client } = await pair({ shards: 2 });
  await expect(client.login(discord.token)).rejects.toThrow(/sharding/i);
});

test("a token that is reset while the bot runs gives 401 over REST and 4004 on the gateway", async () => {
  const { discord, client, channel } = await loggedIn();
  discord.settings.token = "another";
  await expect(channel.send("x")).rejects.toMatchObject({ status: 401 });
  const socket = new WebSocket(discord.apiUrl.replace("http", "ws"));
  await once(socket, "message");
  socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents: client.options.intents.bitfield } }));
  expect((await once(socket, "close"))[0]).toBe(4004);
});

test("the bot hears of deleted messages, purges and deleted threads", async () => {
  const { discord, client } = await loggedIn();
  const [single, ...rest] = [
    discord.post({ content: "a" }),
    discord.post({ content: "b" }),
    discord.post({ content: "c" }),
  ];
  const thread = discord.addThread("t", { from: single });
  const [message] = await heard(client, "messageDelete", () => discord.deleteMessage(single));
  const [purged] = await heard(client, "messageDeleteBulk", () => discord.purge(discord.channel, rest));
  const [gone] = await heard(client, "threadDelete", () => discord.deleteChannel(thread));
  expect([message.id, purged.size, gone.id]).toEqual([single.id, 2, thread.id]);
  expect(discord.print()).toBe("#geometry-help");
});
