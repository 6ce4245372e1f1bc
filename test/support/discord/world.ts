import type { Channel, Member, Message, Role, Server, User } from "./model.ts";
import { channelPayload, memberPayload, rolePayload, serverCreatePayload } from "./payloads.ts";
import { BOT_PERMISSIONS, bitsOf, type Permission } from "./permissions.ts";
import { INTENTS, type State } from "./state.ts";
import type { Json } from "./wire.ts";

export interface ServerOptions {
  name?: string;
  members?: User[];
  moderators?: User[];
  /** False makes a server that the bot has yet to join. */
  withBot?: boolean;
}

export interface PermissionChange {
  allow?: Permission[];
  deny?: Permission[];
}

export interface ChannelOptions {
  name?: string;
  kind?: "text" | "announcement" | "forum" | "voice";
  /** Permissions that the bot lacks here. */
  deny?: Permission[];
}

export interface ThreadOptions {
  name: string;
  owner: User;
  /** The thread takes this message's id. */
  from?: Message;
  private?: boolean;
  autoArchiveMinutes?: number;
}

function announce(state: State, server: Server | undefined, name: string, payload: () => Json): void {
  if (server?.members.has(state.bot.id)) state.dispatch({ name, server, intent: INTENTS.guilds, payload });
}

export function addUser(state: State, name: string, options: Partial<Omit<User, "id" | "name">> = {}): User {
  const user: User = { id: state.clock.nextId(), name, bot: false, acceptsDms: true, locale: "en-US", ...options };
  state.users.set(user.id, user);
  return user;
}

export function addServer(state: State, options: ServerOptions = {}): Server {
  // A server's shard is its id's timestamp modulo the shard count; these ids take the shards in turn.
  const id = String(BigInt(252_000_000_000 + state.servers.size) << 22n);
  const role = (name: string, permissions: readonly Permission[]): Role => ({
    id: state.clock.nextId(),
    name,
    permissions: bitsOf(permissions),
  });
  const everyone = { ...role("@everyone", [...BOT_PERMISSIONS, "UseApplicationCommands", "Connect"]), id };
  const botRole = { ...role(state.bot.name, BOT_PERMISSIONS), botId: state.bot.id };
  const moderatorRole = role("Moderator", ["ManageGuild", "ManageMessages", "ManageThreads", "ModerateMembers"]);
  const server: Server = {
    id,
    name: options.name ?? `Server ${state.servers.size + 1}`,
    owner: addUser(state, "owner"),
    everyone,
    botRole,
    moderatorRole,
    roles: [everyone, botRole, moderatorRole],
    members: new Map(),
    channels: new Map(),
  };
  state.servers.set(id, server);
  for (const user of [server.owner, ...(options.members ?? [])]) addMember(state, server, user);
  for (const user of options.moderators ?? []) addMember(state, server, user, [moderatorRole]);
  if (options.withBot ?? true) botJoins(state, server);
  return server;
}

export function botJoins(state: State, server: Server): void {
  server.members.set(state.bot.id, { user: state.bot, roles: [server.botRole] });
  announce(state, server, "GUILD_CREATE", () => serverCreatePayload(state, server));
}

export function botLeaves(state: State, server: Server): void {
  announce(state, server, "GUILD_DELETE", () => ({ id: server.id }));
  server.members.delete(state.bot.id);
}

/** Discord tells a bot of a server's outage with the same event as of its removal, plus `unavailable`. */
export function setOutage(state: State, server: Server, down: boolean): void {
  if (down) announce(state, server, "GUILD_DELETE", () => ({ id: server.id, unavailable: true }));
  else announce(state, server, "GUILD_CREATE", () => serverCreatePayload(state, server));
}

export function addRole(state: State, server: Server, name: string, permissions: Permission[] = []): Role {
  const role: Role = { id: state.clock.nextId(), name, permissions: bitsOf(permissions) };
  server.roles.push(role);
  announce(state, server, "GUILD_ROLE_CREATE", () => ({ guild_id: server.id, role: rolePayload(server, role) }));
  return role;
}

/** Adds the member, or replaces the roles of one who is there. */
export function addMember(state: State, server: Server, user: User, roles: Role[] = []): Member {
  const member = { user, roles };
  server.members.set(user.id, member);
  if (user === state.bot) {
    announce(state, server, "GUILD_MEMBER_UPDATE", () => ({ ...memberPayload(member), guild_id: server.id }));
  }
  return member;
}

function storeChannel(state: State, fields: Pick<Channel, "kind" | "name"> & Partial<Channel>): Channel {
  const channel: Channel = {
    id: state.clock.nextId(),
    archived: false,
    locked: false,
    autoArchiveMinutes: 1440,
    deleted: false,
    overwrites: new Map(),
    messages: [],
    ...fields,
  };
  state.channels.set(channel.id, channel);
  channel.server?.channels.set(channel.id, channel);
  return channel;
}

export function addChannel(state: State, server: Server, options: ChannelOptions = {}): Channel {
  const { kind = "text", name = `${kind}-${server.channels.size + 1}`, deny } = options;
  const channel = storeChannel(state, { kind, name, server });
  if (deny) channel.overwrites.set(state.bot.id, { kind: "member", allow: 0n, deny: bitsOf(deny) });
  announce(state, server, "CHANNEL_CREATE", () => channelPayload(channel));
  return channel;
}

/** Replaces the channel's overwrite for one user or role. */
export function setPermissions(state: State, channel: Channel, who: User | Role, change: PermissionChange): void {
  const target = channel.parent ?? channel;
  const kind = "permissions" in who ? "role" : "member";
  target.overwrites.set(who.id, { kind, allow: bitsOf(change.allow ?? []), deny: bitsOf(change.deny ?? []) });
  announce(state, target.server, "CHANNEL_UPDATE", () => channelPayload(target));
}

export function dmWith(state: State, user: User): Channel {
  const channel = state.dms.get(user.id) ?? storeChannel(state, { kind: "dm", name: user.name, recipient: user });
  state.dms.set(user.id, channel);
  return channel;
}

export function addThread(state: State, parent: Channel, options: ThreadOptions): Channel {
  const { name, owner, from, autoArchiveMinutes = 1440 } = options;
  const open = parent.kind === "announcement" ? "announcementThread" : "thread";
  const thread = storeChannel(state, {
    id: from?.id ?? state.clock.nextId(),
    kind: options.private ? "privateThread" : open,
    server: parent.server,
    name,
    parent,
    owner,
    autoArchiveMinutes,
  });
  if (from) from.thread = thread;
  announce(state, parent.server, "THREAD_CREATE", () => ({ ...channelPayload(thread), newly_created: true }));
  return thread;
}

export type ThreadChange = Partial<Pick<Channel, "name" | "archived" | "locked" | "autoArchiveMinutes">>;

export function updateThread(state: State, thread: Channel, change: ThreadChange): void {
  thread.name = change.name ?? thread.name;
  thread.archived = change.archived ?? thread.archived;
  thread.locked = change.locked ?? thread.locked;
  thread.autoArchiveMinutes = change.autoArchiveMinutes ?? thread.autoArchiveMinutes;
  announce(state, thread.server, "THREAD_UPDATE", () => channelPayload(thread));
}

/** Discord sends one event for the channel, and none for the messages or threads that go with it. */
export function deleteChannel(state: State, channel: Channel): void {
  const { server, parent } = channel;
  const threads = parent ? [] : [...(server?.channels.values() ?? [])].filter((each) => each.parent === channel);
  for (const gone of [channel, ...threads]) {
    gone.deleted = true;
    state.channels.delete(gone.id);
    server?.channels.delete(gone.id);
    for (const message of gone.messages.splice(0)) forgetMessage(state, message);
  }
  const starter = state.messages.get(channel.id);
  if (starter) starter.thread = undefined;
  const { id, type, guild_id, parent_id } = channelPayload(channel);
  if (parent) announce(state, server, "THREAD_DELETE", () => ({ id, type, guild_id, parent_id }));
  else announce(state, server, "CHANNEL_DELETE", () => channelPayload(channel));
}

export function forgetMessage(state: State, message: Message): void {
  message.deleted = true;
  state.messages.delete(message.id);
  for (const file of message.files) state.files.delete(file.path);
}
