import { storeFile } from "./files.ts";
import { checkAllowedMentions, checkContents, checkNotEmpty } from "./limits.ts";
import type { Attachment, Channel, Contents, Message, Pings, Sent, User } from "./model.ts";
import { CHANNEL_TYPES } from "./model.ts";
import { memberPayload, messagePayload } from "./payloads.ts";
import { botCan } from "./permissions.ts";
import { demand, Refusal } from "./refusal.ts";
import { INTENTS, type State } from "./state.ts";
import { textOf } from "./text.ts";
import { type AllowedMentions, FLAGS, flatten, type Json, type MessageBody, type Upload } from "./wire.ts";
import { forgetMessage, updateThread } from "./world.ts";

export const NO_PINGS: Pings = { everyone: false, users: [], roles: [] };
export const NO_CONTENTS: Contents = { content: "", embeds: [], components: [], files: [] };
export const PARSE_ALL: AllowedMentions = { parse: ["users", "roles", "everyone"] };
const PARSE_USERS: AllowedMentions = { parse: ["users"] };

/** Assumes the worst: that the author may mention everyone, and that a code span does not shield a mention. */
export function pingsOf(contents: Contents, allowed: AllowedMentions, repliedTo?: User): Pings {
  const text = [contents.content, ...flatten(contents.components).map((each) => each.content ?? "")].join("\n");
  const mentioned = (kind: "users" | "roles", pattern: RegExp): string[] =>
    [...text.matchAll(pattern)]
      .flatMap((match) => match[1] ?? [])
      .filter((id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id));
  const replied = repliedTo && allowed.replied_user ? [repliedTo.id] : [];
  return {
    everyone: !!allowed.parse?.includes("everyone") && /@(everyone|here)/.test(text),
    users: [...new Set([...mentioned("users", /<@!?(\d+)>/g), ...replied])],
    roles: [...new Set(mentioned("roles", /<@&(\d+)>/g))],
  };
}

function dispatchIn(state: State, channel: Channel, name: string, payload: (readsContent: boolean) => Json): void {
  if (!botCan(state, channel, "ViewChannel")) return;
  const { server } = channel;
  state.dispatch({
    name,
    server,
    intent: server ? INTENTS.guildMessages : INTENTS.directMessages,
    payload: (readsContent) => ({ ...payload(readsContent), guild_id: server?.id }),
  });
}

export function dispatchMessage(state: State, name: "MESSAGE_CREATE" | "MESSAGE_UPDATE", message: Message): void {
  if (message.visibleTo) return;
  const { channel } = message;
  const member = channel.server?.members.get(message.author.id);
  dispatchIn(state, channel, name, (readsContent) => ({
    ...messagePayload(state, message, readsContent),
    channel_type: CHANNEL_TYPES[channel.kind],
    member: member && { ...memberPayload(member), user: undefined },
    nonce: name === "MESSAGE_CREATE" ? message.nonce : undefined,
  }));
}

export type Draft = Pick<Message, "channel" | "author"> & Partial<Message>;

export function addMessage(state: State, draft: Draft): Message {
  const defaults = { id: state.clock.nextId(), flags: 0, pings: NO_PINGS, edits: 0, deleted: false };
  const message: Message = { ...defaults, ...NO_CONTENTS, ...draft };
  const { channel, interaction } = message;
  if (channel.archived && !message.visibleTo) updateThread(state, channel, { archived: false });
  channel.messages.push(message);
  state.messages.set(message.id, message);
  if (interaction) interaction.response ??= message;
  dispatchMessage(state, "MESSAGE_CREATE", message);
  return message;
}

export function deleteMessage(state: State, message: Message): void {
  if (message.deleted) return;
  const { channel } = message;
  channel.messages.splice(channel.messages.lastIndexOf(message), 1);
  forgetMessage(state, message);
  if (!message.visibleTo)
    dispatchIn(state, channel, "MESSAGE_DELETE", () => ({ id: message.id, channel_id: channel.id }));
}

/** Deletes messages of one channel as a moderator's purge does: with one event for all of them. */
export function purgeMessages(state: State, channel: Channel, messages: readonly Message[]): void {
  for (const message of messages) forgetMessage(state, message);
  channel.messages = channel.messages.filter((message) => !message.deleted);
  dispatchIn(state, channel, "MESSAGE_DELETE_BULK", () => ({
    ids: messages.map(({ id }) => id),
    channel_id: channel.id,
  }));
}

/** The message as the request leaves it. Fields that the body omits keep their value; so do files, unless listed. */
function applyBody(state: State, channel: Channel, before: Contents, body: MessageBody, uploads: Upload[]): Contents {
  const listed = body.attachments === null ? [] : body.attachments;
  const entry = (id: string): NonNullable<typeof listed>[number] | undefined =>
    listed?.find((each) => String(each.id) === id);
  for (const { id } of listed ?? []) {
    const known = uploads.some(({ index }) => index === String(id)) || before.files.some((file) => file.id === id);
    demand(known, `attachment ${id} is neither uploaded nor on the message`);
  }
  const added = uploads.map(({ index, name, bytes }): Attachment => {
    if (bytes.length > state.settings.uploadBytes) throw new Refusal(40005, `${name} has ${bytes.length} bytes`);
    const { filename = name, description } = entry(index) ?? {};
    return storeFile(state, channel, { name: filename, bytes, description });
  });
  return {
    content: body.content === undefined ? before.content : String(body.content ?? "").trim(),
    embeds: body.embeds === undefined ? before.embeds : (body.embeds ?? []),
    components: body.components === undefined ? before.components : (body.components ?? []),
    files: [...before.files.filter((file) => !listed || entry(file.id)), ...added],
  };
}

export function logSent(state: State, fields: Pick<Sent, "kind" | "channel" | "text"> & Partial<Sent>): Sent {
  const sent: Sent = { at: state.clock.now(), files: [], pings: NO_PINGS, ...fields };
  state.sent.push(sent);
  return sent;
}

function logMessage(state: State, kind: "message" | "edit", message: Message): Sent {
  const { channel, files, pings, visibleTo } = message;
  return logSent(state, { kind, channel, message, visibleTo, files, pings, text: textOf(message) });
}

export function sendAsBot(state: State, draft: Omit<Draft, "author">, body: MessageBody, uploads: Upload[]): Message {
  const contents = applyBody(state, draft.channel, NO_CONTENTS, body, uploads);
  const flags = draft.flags ?? 0;
  checkContents(contents, flags);
  if (!draft.forwarded) checkNotEmpty(contents);
  checkAllowedMentions(body.allowed_mentions);
  const allowed = body.allowed_mentions ?? (draft.interaction ? PARSE_USERS : { ...PARSE_ALL, replied_user: true });
  const pings = pingsOf(contents, allowed, draft.replyTo?.author);
  const message = addMessage(state, { ...draft, ...contents, author: state.bot, pings });
  logMessage(state, "message", message);
  return message;
}

/** An edit that omits `allowed_mentions` falls back to the defaults, whatever the message was sent with. */
export function editAsBot(state: State, message: Message, body: MessageBody, uploads: Upload[]): Sent {
  if (message.channel.archived && !message.visibleTo) throw new Refusal(50083);
  const contents = applyBody(state, message.channel, message, body, uploads);
  // An edit can neither change who sees a message nor take Components V2 off it.
  const flags = (message.flags & ~FLAGS.loading) | ((body.flags ?? 0) & ~FLAGS.ephemeral);
  checkContents(contents, flags);
  checkNotEmpty(contents);
  checkAllowedMentions(body.allowed_mentions);
  for (const file of message.files) if (!contents.files.includes(file)) state.files.delete(file.path);
  const allowed = body.allowed_mentions ?? (message.interaction ? PARSE_USERS : PARSE_ALL);
  const pings = pingsOf(contents, allowed, message.replyTo?.author);
  Object.assign(message, contents, { flags, pings, editedAt: state.clock.now(), edits: message.edits + 1 });
  dispatchMessage(state, "MESSAGE_UPDATE", message);
  return logMessage(state, "edit", message);
}
