import { attachmentPayload, type FileInput, storeFile } from "./files.ts";
import { type Channel, INTERACTION_TYPES, type Interaction, type Role, type User } from "./model.ts";
import { prepareForCallback } from "./openapi.ts";
import { channelPayload, memberPayload, messagePayload, rolePayload, userPayload } from "./payloads.ts";
import { permissionsIn } from "./permissions.ts";
import { type Actor, expectPossible, expectPresent } from "./posting.ts";
import type { State } from "./state.ts";
import type { Json } from "./wire.ts";

/** Something that a user picks rather than types. */
export type Picked = User | Role | Channel | FileInput;

/** An interaction's `resolved` field: the picked objects by kind and id. */
export type Resolved = Record<string, Record<string, Json>>;

export function kindOf(picked: Picked): "attachments" | "channels" | "roles" | "users" {
  if ("bytes" in picked) return "attachments";
  if ("kind" in picked) return "channels";
  return "permissions" in picked ? "roles" : "users";
}

/** Adds the picked object to `resolved`, and gives the id that stands for it. */
export function resolve(state: State, { user, channel }: Actor, resolved: Resolved, picked: Picked): string {
  const { server } = channel;
  const add = (kind: string, id: string, payload: Json): string => {
    resolved[kind] = { ...resolved[kind], [id]: payload };
    return id;
  };
  if ("bytes" in picked) {
    const file = storeFile(state, channel, picked, true);
    return add("attachments", file.id, { ...attachmentPayload(state, file), ephemeral: true });
  }
  if ("kind" in picked) {
    return add("channels", picked.id, { ...channelPayload(picked), permissions: String(permissionsIn(picked, user)) });
  }
  if ("permissions" in picked) {
    expectPossible(server?.roles.includes(picked), `${picked.name} is not a role here`);
    return add("roles", picked.id, server ? rolePayload(server, picked) : {});
  }
  const member = server?.members.get(picked.id);
  const permissions = String(permissionsIn(channel, picked));
  if (member) add("members", picked.id, { ...memberPayload(member), user: undefined, permissions });
  return add("users", picked.id, userPayload(picked));
}

export type InteractionStart = Actor & Pick<Interaction, "kind" | "name" | "source" | "target">;

/** Sends the bot an interaction. If the bot is offline, nothing answers it. */
export function interact(state: State, start: InteractionStart, data: Json): Interaction {
  const { user, channel, source } = start;
  const { server } = channel;
  expectPresent(start);
  expectPossible(!server || server.members.has(state.bot.id), "the bot is not in this server");
  if (state.settings.openapi) prepareForCallback();
  const id = state.clock.nextId();
  const token = `interaction-token-${id}`;
  const interaction: Interaction = { ...start, id, token, createdAt: state.clock.now(), edits: [], followUps: [] };
  state.interactions.set(token, interaction);
  const member = server?.members.get(user.id);
  const permissions = String(permissionsIn(channel, user));
  const payload = (readsContent: boolean): Json => ({
    id,
    token,
    version: 1,
    application_id: state.bot.id,
    type: INTERACTION_TYPES[start.kind],
    data,
    context: server ? 0 : 1,
    guild_id: server?.id,
    guild: server && { id: server.id, locale: "en-US", features: [] },
    guild_locale: server && "en-US",
    channel_id: channel.id,
    channel: { ...channelPayload(channel), permissions },
    member: member && { ...memberPayload(member), permissions },
    user: member ? undefined : userPayload(user),
    message: source && messagePayload(state, source, readsContent),
    locale: user.locale,
    app_permissions: String(permissionsIn(channel, state.bot)),
    attachment_size_limit: state.settings.uploadBytes,
    entitlements: [],
    authorizing_integration_owners: { 0: server?.id ?? "0" },
  });
  state.dispatch({ name: "INTERACTION_CREATE", server, payload });
  return interaction;
}
