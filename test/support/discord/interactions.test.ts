import { ContextMenuCommandBuilder, MessageFlags, Routes, SlashCommandBuilder } from "discord.js";
import { expect, test } from "vitest";
import { heard, loggedIn } from "./logged-in.ts";

const diagram = { name: "diagram.png", bytes: "picture" };
const commands = [
  new SlashCommandBuilder()
    .setName("solve")
    .setDescription("Solve")
    .addStringOption((option) =>
      option.setName("question").setDescription("Text").setRequired(true).setAutocomplete(true),
    )
    .addAttachmentOption((option) => option.setName("image").setDescription("Diagram")),
  new SlashCommandBuilder()
    .setName("transcript")
    .setDescription("Transcripts")
    .setDefaultMemberPermissions(32)
    .setContexts(0)
    .addSubcommand((list) =>
      list
        .setName("list")
        .setDescription("List")
        .addUserOption((option) => option.setName("student").setDescription("Who"))
        .addChannelOption((option) => option.setName("channel").setDescription("Where")),
    ),
  new ContextMenuCommandBuilder().setName("Solve this diagram").setType(3),
].map((command) => command.toJSON());

async function withCommands() {
  // Real time must not decide these tests: they move the clock past the deadline themselves.
  const { discord, client } = await loggedIn({ ackDeadlineMs: 60_000 });
  await client.rest.put(Routes.applicationCommands(discord.bot.id), { body: commands });
  const act = <T>(action: () => T) => heard(client, "interactionCreate", action);
  return {
    discord,
    client,
    act,
    solve: () => act(() => discord.slash("solve", { question: "Find x", image: diagram })),
  };
}

test("a deferred command is edited, gets a thread, and is followed up", async () => {
  const { discord, solve } = await withCommands();
  const [command, seen] = await solve();
  expect(await (await fetch(command.options.getAttachment("image").url)).text()).toBe("picture");
  const { resource } = await command.deferReply({ withResponse: true });
  const response = await command.editReply("Working");
  await response.startThread({ name: "Find x" });
  const followUp = await command.followUp("More");
  await command.editReply({ message: followUp.id, content: "More, edited" });
  expect(response.id).toBe(resource.message.id);
  expect(seen).toMatchObject({ ack: "defer", ackMs: expect.any(Number), followUps: [{ content: "More, edited" }] });
  expect((await discord.response(seen)).thread?.name).toBe("Find x");
  await command.deleteReply();
  expect(discord.messages().map((message) => message.content)).toEqual(["More, edited"]);
  expect(discord.violations).toEqual([]);
});

test("an ephemeral answer is seen by its user alone, and a public deferral cannot be made private", async () => {
  const { discord, solve } = await withCommands();
  const [secret] = await solve();
  await secret.reply({ content: "secret", flags: MessageFlags.Ephemeral });
  const [leaky] = await solve();
  await leaky.deferReply();
  await leaky.followUp({ content: "leaked", flags: MessageFlags.Ephemeral });
  const seenBy = (as: typeof discord.student) => discord.messages(discord.channel, { as }).map((each) => each.content);
  expect(seenBy(discord.student)).toEqual(["secret", "leaked"]);
  expect(seenBy(discord.moderator)).toEqual(["leaked"]);
});

test("a late first response and an expired token are refused", async () => {
  const { discord, solve } = await withCommands();
  const [late] = await solve();
  discord.clock.advance(61_000);
  await expect(late.reply("x")).rejects.toMatchObject({ code: 10062 });
  const [slow] = await solve();
  await slow.deferReply();
  discord.clock.advance(16 * 60_000);
  await expect(slow.editReply("x")).rejects.toMatchObject({ code: 50027 });
});

test("subcommands resolve users and channels, and carry the member's permissions", async () => {
  const { discord, act } = await withCommands();
  const { student, channel, moderator } = discord;
  const [command] = await act(() => discord.slash("transcript list", { student, channel }, { user: moderator }));
  const { options } = command;
  expect([options.getSubcommand(), options.getUser("student").id, options.getChannel("channel").id]).toEqual([
    "list",
    student.id,
    channel.id,
  ]);
  expect(command.memberPermissions.has("ManageGuild")).toBe(true);
  expect(command.appPermissions.has("ManageGuild")).toBe(false);
});

test("a command that the registered definitions do not allow cannot be sent", async () => {
  const { discord } = await withCommands();
  expect(() => discord.slash("solve")).toThrow('requires "question"');
  expect(() => discord.slash("solve", { question: 3 })).toThrow("takes string");
  expect(() => discord.slash("solve", { question: "x", other: "y" })).toThrow('no option "other"');
  expect(() => discord.slash("transcript")).toThrow("one of: list");
  expect(() => discord.slash("transcript list", {}, { channel: discord.dmChannel() })).toThrow("not offered in DMs");
});

test("a message menu reveals its target, and autocomplete gives its choices", async () => {
  const { discord, act } = await withCommands();
  const [menu] = await act(() =>
    discord.menu("Solve this diagram", discord.post({ content: "Find x", files: [diagram] })),
  );
  expect([menu.targetMessage.content, menu.targetMessage.attachments.size]).toEqual(["Find x", 1]);
  const [typing, seen] = await act(() => discord.autocomplete("solve", "question", { question: "Fi" }));
  await typing.respond([{ name: `${typing.options.getFocused()}nd x`, value: "x" }]);
  expect(seen.choices).toMatchObject([{ name: "Find x", value: "x" }]);
  expect(discord.violations).toEqual([]);
});

test("a select updates its message, and a button opens a form whose submission does too", async () => {
  const { discord, act, solve } = await withCommands();
  const [command, seen] = await solve();
  const button = { type: 2, style: 2, label: "Fix a fact", custom_id: "fix:1" };
  const select = { type: 3, custom_id: "step", options: [{ label: "Step 1", value: "1" }] };
  await command.reply({
    content: "x = 1",
    components: [button, select].map((each) => ({ type: 1, components: [each] })),
  });
  const message = await discord.response(seen);
  const [picked] = await act(() => discord.select(message, "step", ["Step 1"]));
  await picked.update(`step ${picked.values}`);
  expect(message.content).toBe("step 1");
  const [pressed, press] = await act(() => discord.press(message, "Fix a fact"));
  const facts = { type: 18, label: "Facts", component: { type: 4, custom_id: "facts", style: 2 } };
  const note = { type: 1, components: [{ type: 4, custom_id: "note", style: 1, label: "Note", value: "kept" }] };
  await pressed.showModal({ customId: "form:1", title: "Fix a fact", components: [facts, note] });
  const [form] = await act(() => discord.submit(press, { Facts: "AB = 2" }));
  await form.deferUpdate();
  await form.editReply(["facts", "note"].map((id) => form.fields.getTextInputValue(id)).join());
  expect(message.content).toBe("AB = 2,kept");
  expect(discord.violations).toEqual([]);
});

test("a form takes a file and a choice", async () => {
  const { discord, act, solve } = await withCommands();
  const [command, seen] = await solve();
  const upload = { type: 18, label: "Working", component: { type: 19, custom_id: "photo" } };
  const cause = {
    type: 18,
    label: "Cause",
    component: { type: 3, custom_id: "cause", options: [{ label: "Misread", value: "m" }] },
  };
  await command.showModal({ customId: "form", title: "Check", components: [upload, cause] });
  expect(() => discord.submit(seen, { photo: diagram })).toThrow("cause is required");
  const [{ fields }] = await act(() => discord.submit(seen, { photo: diagram, Cause: "Misread" }));
  expect([fields.getUploadedFiles("photo").first().name, fields.getStringSelectValues("cause")]).toEqual([
    "diagram.png",
    ["m"],
  ]);
});
