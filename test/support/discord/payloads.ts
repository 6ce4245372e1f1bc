import { timeOfId } from "./clock.ts";
import { attachmentPayload, linkTo } from "./files.ts";
import {
  CHANNEL_TYPES,
  type Channel,
  type Contents,
  INTERACTION_TYPES,
  type Member,
  type Message,
  type Role,
  type Server,
  type User,
} from "./model.ts";
import type { State } from "./state.ts";
import { FLAGS, type Json } from "./wire.ts";

export function userPayload(user: User): Json {
  return { id: user.id, username: user.name, global_name: null, discriminator: "0", avatar: null, bot: user.bot };
}

export function applicationPayload(state: State): Json {
  const GATEWAY_MESSAGE_CONTENT_LIMITED = 1 << 19;
  const [first] = state.servers.values();
  return {
    id: state.bot.id,
    name: state.bot.name,
    description: "",
    icon: null,
    bot: userPayload(state.bot),
    owner: first && userPayload(first.owner),
    team: null,
    bot_public: true,
    bot_require_code_grant: false,
    flags: state.settings.messageContent ? GATEWAY_MESSAGE_CONTENT_LIMITED : 0,
  };
}

export function rolePayload(server: Server, role: Role): Json {
  return {
    id: role.id,
    name: role.name,
    permissions: String(role.permissions),
    position: server.roles.indexOf(role),
    color: 0,
    colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
    hoist: false,
    managed: role.botId !== undefined,
    mentionable: false,
    flags: 0,
    tags: role.botId ? { bot_id: role.botId } : undefined,
  };
}

export function memberPayload(member: Member): Json {
  return {
    user: userPayload(member.user),
    roles: member.roles.map((role) => role.id),
    joined_at: timeOfId(member.user.id),
    nick: null,
    deaf: false,
    mute: false,
    flags: 0,
  };
}

export function channelPayload(channel: Channel): Json {
  const last_message_id = channel.messages.findLast((message) => !message.visibleTo)?.id ?? null;
  const common = { id: channel.id, type: CHANNEL_TYPES[channel.kind], last_message_id, flags: 0 };
  if (channel.recipient) return { ...common, recipients: [userPayload(channel.recipient)] };
  const named = { ...common, guild_id: channel.server?.id, name: channel.name, rate_limit_per_user: 0 };
  if (channel.parent) {
    return {
      ...named,
      parent_id: channel.parent.id,
      owner_id: channel.owner?.id,
      message_count: channel.messages.length,
      member_count: 1,
      thread_metadata: {
        archived: channel.archived,
        locked: channel.locked,
        auto_archive_duration: channel.autoArchiveMinutes,
        archive_timestamp: timeOfId(channel.id),
        create_timestamp: timeOfId(channel.id),
      },
    };
  }
  return {
    ...named,
    parent_id: null,
    position: 0,
    nsfw: false,
    available_tags: channel.kind === "forum" ? [] : undefined,
    permission_overwrites: [...channel.overwrites].map(([id, { kind, allow, deny }]) => ({
      id,
      type: kind === "role" ? 0 : 1,
      allow: String(allow),
      deny: String(deny),
    })),
  };
}

export function serverPayload(server: Server): Json {
  return {
    id: server.id,
    name: server.name,
    icon: null,
    owner_id: server.owner.id,
    roles: server.roles.map((role) => rolePayload(server, role)),
    emojis: [],
    stickers: [],
    features: [],
    premium_tier: 0,
    preferred_locale: "en-US",
  };
}

/** Without the members intent, Discord lists only the bot itself. */
export function serverCreatePayload(state: State, server: Server): Json {
  const channels = [...server.channels.values()];
  const self = server.members.get(state.bot.id);
  return {
    ...serverPayload(server),
    unavailable: false,
    large: false,
    joined_at: timeOfId(state.bot.id),
    member_count: server.members.size,
    members: self ? [memberPayload(self)] : [],
    channels: channels.filter((channel) => !channel.parent).map(channelPayload),
    threads: channels.filter((channel) => channel.parent && !channel.archived).map(channelPayload),
  };
}

/** Whether the bot may read this message without the Message Content intent. */
export function exemptFromIntent(state: State, message: Message): boolean {
  return message.author === state.bot || !message.channel.server || message.pings.users.includes(state.bot.id);
}

function contentsPayload(state: State, contents: Contents, readable: boolean): Json {
  if (!readable) return { content: "", embeds: [], components: [], attachments: [] };
  const { content, embeds, components, files } = contents;
  const attachments = files.map((file) => attachmentPayload(state, file));
  if (files.length === 0) return { content, embeds, components, attachments };
  const linked: Json = JSON.parse(JSON.stringify({ embeds, components }), (key, value: unknown) => {
    const file = key === "url" && files.find(({ name }) => value === `attachment://${name}`);
    return file ? linkTo(state, file) : value;
  });
  return { content, ...linked, attachments };
}

function referencePayload(type: number, { id, channel }: Message): Json {
  return { type, message_id: id, channel_id: channel.id, guild_id: channel.server?.id };
}

/** `readable` lifts the content intent's gate for this message alone; the one it replies to is judged separately. */
export function messagePayload(
  state: State,
  message: Message,
  readsContent: boolean,
  { readable = readsContent || exemptFromIntent(state, message), nested = false } = {},
): Json {
  const { interaction, replyTo, forwarded, thread } = message;
  const payload: Json = {
    id: message.id,
    type: replyTo ? 19 : 0,
    channel_id: message.channel.id,
    author: userPayload(message.author),
    ...contentsPayload(state, message, readable),
    timestamp: timeOfId(message.id),
    edited_timestamp: message.editedAt ? new Date(message.editedAt).toISOString() : null,
    flags: message.flags | (thread ? FLAGS.hasThread : 0) | (forwarded ? FLAGS.hasSnapshot : 0),
    mention_everyone: message.pings.everyone,
    mention_roles: message.pings.roles,
    mentions: message.pings.users.flatMap((id) => state.users.get(id) ?? []).map(userPayload),
    pinned: false,
    tts: false,
    thread: thread && channelPayload(thread),
  };
  if (interaction) {
    const metadata = { id: interaction.id, type: INTERACTION_TYPES[interaction.kind] };
    const user = userPayload(interaction.user);
    if (interaction.kind === "command" && interaction.response === message) payload.type = interaction.target ? 23 : 20;
    payload.webhook_id = state.bot.id;
    payload.application_id = state.bot.id;
    payload.interaction_metadata = { ...metadata, user, authorizing_integration_owners: {} };
  }
  if (replyTo) {
    payload.message_reference = referencePayload(0, replyTo);
    if (!nested) {
      payload.referenced_message = replyTo.deleted
        ? null
        : messagePayload(state, replyTo, readsContent, { nested: true });
    }
  }
  if (forwarded) {
    const snapshot = contentsPayload(state, forwarded.snapshot, readable);
    const timestamp = timeOfId(forwarded.from.id);
    payload.message_reference = referencePayload(1, forwarded.from);
    payload.message_snapshots = [
      { message: { ...snapshot, type: nested ? undefined : 0, timestamp, flags: 0, mentions: [], mention_roles: [] } },
    ];
  }
  return payload;
}
