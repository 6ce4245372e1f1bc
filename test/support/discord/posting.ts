import { type FileInput, storeFile } from "./files.ts";
import { addMessage, dispatchMessage, NO_CONTENTS, PARSE_ALL, pingsOf } from "./messages.ts";
import type { Channel, Message, User } from "./model.ts";
import type { State } from "./state.ts";
import { addThread } from "./world.ts";

/** Who acts, and where. */
export interface Actor {
  user: User;
  channel: Channel;
}

export interface Post {
  content?: string;
  /** Puts a mention of the bot's user, or of its managed role, before the content. */
  mention?: boolean | "role";
  files?: FileInput[];
  replyTo?: Message;
  /** Whether a reply pings the author of `replyTo`; it does by default, as in Discord's apps. */
  ping?: boolean;
  forward?: Message;
}

/** Throws for what a user could not do in Discord's apps, since a test that does it proves nothing. */
export function expectPossible(possible: unknown, why: string): asserts possible {
  if (!possible) throw new Error(`A user cannot do this in Discord: ${why}`);
}

export function expectPresent({ user, channel }: Actor): void {
  expectPossible(!channel.deleted, `#${channel.name} is deleted`);
  const present = channel.server ? channel.server.members.has(user.id) : channel.recipient === user;
  expectPossible(present, `${user.name} is not in ${channel.server?.name ?? "that DM"}`);
  expectPossible(channel.kind !== "forum", "a forum holds posts, not messages");
}

export function post(state: State, actor: Actor, input: Post, id: string = state.clock.nextId()): Message {
  const { user, channel } = actor;
  const { replyTo, forward, mention } = input;
  expectPresent(actor);
  expectPossible(!replyTo || replyTo.channel === channel, "a reply is in the channel of its message");
  const tag = mention === "role" ? `<@&${channel.server?.botRole.id}>` : `<@${state.bot.id}>`;
  const content = `${mention ? tag : ""} ${input.content ?? ""}`.trim();
  const files = (input.files ?? []).map((file) => storeFile(state, channel, file));
  expectPossible(!(forward && (content || files.length)), "a forward has no text or files of its own");
  const contents = { ...NO_CONTENTS, content, files };
  // Discord does not count a reply to an interaction's response as a mention of the bot.
  const replied_user = (input.ping ?? true) && !replyTo?.interaction;
  const pings = pingsOf(contents, { ...PARSE_ALL, replied_user }, replyTo?.author);
  const forwarded = forward && { from: forward, snapshot: forward.forwarded?.snapshot ?? { ...forward } };
  return addMessage(state, { id, channel, author: user, ...contents, pings, replyTo, forwarded });
}

/** The post's first message has the id of its thread, and lies inside it. */
export function postInForum(state: State, { user, channel }: Actor, title: string, input: Post): Message {
  expectPossible(channel.kind === "forum", `#${channel.name} is not a forum`);
  const thread = addThread(state, channel, { name: title, owner: user });
  return post(state, { user, channel: thread }, input, thread.id);
}

export function editPost(state: State, message: Message, content: string): void {
  Object.assign(message, { content, editedAt: state.clock.now(), edits: message.edits + 1 });
  message.pings = pingsOf(message, PARSE_ALL);
  dispatchMessage(state, "MESSAGE_UPDATE", message);
}
