import { EmbedBuilder, GatewayIntentBits, Routes } from "discord.js";
import { describe, expect, test } from "vitest";
import { needShared } from "../shared.ts";
import { heard, INTENTS, loggedIn } from "./logged-in.ts";

const diagram = { name: "my diagram.png", bytes: "not really a picture", contentType: "image/webp" };
const row = (...ids: string[]) => ({
  type: 1,
  components: ids.map((id) => ({ type: 2, style: 1, label: "Go", custom_id: id })),
});

describe("messages from users", () => {
  test("a mention arrives with its file, whose link expires and is renewed by a fetch", async () => {
    const { discord, client } = await loggedIn();
    const [message] = await heard(client, "messageCreate", () =>
      discord.post({ mention: true, content: "Find x", files: [diagram] }),
    );
    const { url, contentType } = message.attachments.first();
    expect([message.content, contentType]).toEqual([`<@${discord.bot.id}> Find x`, "image/webp"]);
    expect(await (await fetch(url)).text()).toBe(diagram.bytes);
    expect((await fetch(url.split("?")[0])).status).toBe(404);
    discord.clock.advance(25 * 3_600_000);
    expect((await fetch(url)).status).toBe(404);
    expect((await fetch((await message.fetch()).attachments.first().url)).status).toBe(200);
  });

  test("without the content intent only mentions of the bot's user and DMs are readable", async () => {
    const { discord, client, channel } = await loggedIn();
    const [plain, posted] = await heard(client, "messageCreate", () =>
      discord.post({ content: "a", files: [diagram] }),
    );
    const [byRole] = await heard(client, "messageCreate", () => discord.post({ mention: "role", content: "b" }));
    const [reply] = await heard(client, "messageCreate", () => discord.post({ mention: true, replyTo: posted }));
    expect([plain.content, plain.attachments.size, byRole.content]).toEqual(["", 0, ""]);
    expect(byRole.mentions.roles.first()).toBe(channel.guild.members.me?.roles.botRole);
    expect((await reply.fetchReference()).attachments.size).toBe(0);
    const [forward] = await heard(client, "messageCreate", () => discord.dm({ forward: posted }));
    expect(forward.messageSnapshots.first().attachments.size).toBe(1);
  });

  test("with the content intent a forum post is readable", async () => {
    const { discord, client } = await loggedIn(
      { messageContent: true },
      { intents: INTENTS | GatewayIntentBits.MessageContent },
    );
    const forum = discord.addChannel({ kind: "forum" });
    const [message] = await heard(client, "messageCreate", () =>
      discord.postInForum(forum, "Help", { content: "Find x" }),
    );
    expect([message.content, message.channelId, message.channel.parentId]).toEqual(["Find x", message.id, forum.id]);
  });
});

describe("messages from the bot", () => {
  test("a reply, its thread and its files can be read back and printed", async () => {
    const { discord, client } = await loggedIn();
    const [question] = await heard(client, "messageCreate", () => discord.post({ mention: true, content: "Find x" }));
    const thread = await question.startThread({ name: "Find x" });
    await thread.send("**Q1** What is 2\\*3?");
    const embeds = [new EmbedBuilder().setTitle("x = 6").setImage("attachment://figure.png").setTimestamp()];
    const files = [{ name: "figure.png", attachment: Buffer.from("png"), description: "A triangle" }];
    await question.reply({ content: "Solved", embeds, files, components: [row("go")] });
    expect(discord.botMessages()[0]?.files).toMatchObject([{ bytes: Buffer.from("png"), description: "A triangle" }]);
    expect(discord.print().split("\n")).toEqual([
      "#geometry-help",
      "  student        @Straightedge Find x",
      "  Straightedge   Solved",
      "                 │ x = 6",
      "                 [figure.png, 1 kB]",
      "                 [Go]",
      '  └ thread "Find x"',
      "      Straightedge   Q1 What is 2*3?",
    ]);
    expect(discord.violations).toEqual([]);
  });

  test("every malformed body is refused and listed as a violation", async () => {
    const { discord, client } = await loggedIn({ openapi: false });
    const bodies = [
      { content: "x".repeat(2001) },
      { content: " " },
      { embeds: [{ description: "x".repeat(3001) }, { description: "x".repeat(3000) }] },
      { embeds: [{ image: { url: "attachment://absent.png" } }] },
      { components: [row("same"), row("same")] },
      { components: [row(..."abcdef")] },
      { flags: 32768, content: "x", components: [{ type: 10, content: "x" }] },
      { flags: 32768, components: [2000, 2001].map((n) => ({ type: 10, content: "x".repeat(n) })) },
      { content: "x", nonce: "n".repeat(26) },
      { content: "x", allowed_mentions: { parse: ["users"], users: ["1"] } },
    ];
    for (const body of bodies) {
      await expect(client.rest.post(Routes.channelMessages(discord.channel.id), { body })).rejects.toMatchObject({
        status: 400,
      });
    }
    expect(discord.violations).toHaveLength(bodies.length);
    expect(discord.messages()).toEqual([]);
  });

  test("a body that only the OpenAPI document forbids is refused", async (context) => {
    needShared(context);
    const { discord, client } = await loggedIn();
    const body = { embeds: [{ title: "x", color: "red" }] };
    await expect(client.rest.post(Routes.channelMessages(discord.channel.id), { body })).rejects.toMatchObject({
      code: 50035,
    });
    expect(discord.violations[0]?.problem).toContain("/embeds/0/color");
  });

  test("an edit that forgets allowed mentions pings, and the log keeps what it replaced", async () => {
    const { discord, channel } = await loggedIn();
    const message = await channel.send({ content: "first @everyone", allowedMentions: { parse: [] } });
    expect(discord.pinged()).toEqual([]);
    await message.edit(`@here <@${discord.student.id}>`);
    expect(discord.pinged()).toEqual(["@everyone", "@student"]);
    expect(discord.sent.map((sent) => sent.text)[0]).toBe("first @everyone");
  });

  test("a repeated nonce gives the first message until it expires", async () => {
    const { discord, channel } = await loggedIn();
    const send = () => channel.send({ content: "x", nonce: "part-1", enforceNonce: true });
    const first = await send();
    expect((await send()).id).toBe(first.id);
    discord.clock.advance(10 * 60_000);
    expect((await send()).id).not.toBe(first.id);
  });

  test("history pages in both directions, newest first", async () => {
    const { discord, channel } = await loggedIn();
    const ids = Array.from({ length: 7 }, () => discord.post({ content: "x" }).id);
    const page = async (options: object) =>
      [...(await channel.messages.fetch({ limit: 2, ...options })).keys()].map((id) => ids.indexOf(id));
    expect(await page({})).toEqual([6, 5]);
    expect(await page({ before: ids[3] })).toEqual([2, 1]);
    expect(await page({ before: ids[1] })).toEqual([0]);
    expect(await page({ after: ids[3] })).toEqual([5, 4]);
  });

  test("missing permissions, closed DMs and closed threads give Discord's codes, and are no violations", async () => {
    const { discord, client, channel } = await loggedIn();
    const refused = (request: Promise<unknown>, code: number) => expect(request).rejects.toMatchObject({ code });
    const starter = await channel.send("x");
    const thread = await starter.startThread({ name: "t" });
    const inside = await thread.send("x");
    const [local] = discord.threads();
    await refused(client.rest.post(Routes.threads(channel.id, starter.id), { body: { name: "t" } }), 160004);
    await thread.setArchived(true);
    await refused(inside.edit("y"), 50083);
    await thread.send("this reopens it");
    await refused(thread.delete(), 50013);
    discord.setPermissions(discord.channel, { deny: ["SendMessagesInThreads", "ReadMessageHistory"] });
    await refused(thread.send("x"), 50013);
    await refused(starter.reply("x"), 160002);
    expect(channel.permissionsFor(discord.bot.id)?.has("SendMessagesInThreads")).toBe(false);
    discord.setPermissions(discord.channel, {});
    if (local) discord.updateThread(local, { locked: true });
    await refused(thread.send("x"), 160005);
    if (local) discord.deleteChannel(local);
    await refused(thread.send("x"), 10003);
    await refused(client.users.send(discord.addUser("shy", { acceptsDms: false }).id, "x"), 50007);
    await refused(client.users.send(discord.addUser("stranger", { server: null }).id, "x"), 50278);
    expect(discord.violations).toEqual([]);
  });
});

test("an edit keeps the files that it does not mention, and removes those left off its list", async () => {
  const { discord, channel } = await loggedIn();
  const file = (name: string) => ({ name, attachment: Buffer.from(name) });
  const names = () => discord.messages()[0]?.files.map((each) => each.name);
  const message = await channel.send({ files: [file("a.png"), file("b.png")] });
  const [a, b] = message.attachments.values();
  await message.edit("text");
  expect(names()).toEqual(["a.png", "b.png"]);
  await message.edit({ attachments: b && [b], files: [file("c.png")] });
  expect(names()).toEqual(["b.png", "c.png"]);
  expect((await fetch(a?.url ?? "")).status).toBe(404);
});

test("a Components V2 message is accepted, and can never take content", async () => {
  const { discord, channel } = await loggedIn();
  const gallery = { type: 12, items: [{ media: { url: "attachment://a.png" }, description: "A triangle" }] };
  const components = [{ type: 17, components: [{ type: 10, content: "x = 6" }, gallery, row("go")] }];
  const message = await channel.send({
    flags: 32768,
    components,
    files: [{ name: "a.png", attachment: Buffer.from("a") }],
  });
  expect(discord.sent[0]?.text.split("\n")).toEqual(["x = 6", "A triangle", "Go", "a.png"]);
  await expect(message.edit({ content: "x", flags: [] })).rejects.toMatchObject({ code: 50035 });
});
