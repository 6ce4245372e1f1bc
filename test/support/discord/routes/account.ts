import { gatewayUrl } from "../gateway.ts";
import { checkCommands } from "../limits.ts";
import type { RegisteredCommand, Server, User } from "../model.ts";
import {
  applicationPayload,
  channelPayload,
  memberPayload,
  rolePayload,
  serverPayload,
  userPayload,
} from "../payloads.ts";
import { serverPermissions } from "../permissions.ts";
import { demand, Refusal } from "../refusal.ts";
import { botServers, type State } from "../state.ts";
import { COMMAND, type CommandDefinition, type Json } from "../wire.ts";
import { botLeaves, dmWith } from "../world.ts";
import type { Call, Route } from "./route.ts";

function serverOf({ state, params }: Call): Server {
  const server = state.servers.get(params.guild_id ?? "");
  if (!server?.members.has(state.bot.id)) throw new Refusal(10004);
  return server;
}

function userOf(state: State, id: unknown): User {
  const user = state.users.get(String(id));
  if (!user) throw new Refusal(10013);
  return user;
}

function getCommands(call: Call): RegisteredCommand[] {
  const { state, params } = call;
  if (params.application_id !== state.bot.id) throw new Refusal(50001);
  if (params.guild_id) serverOf(call);
  return state.commands.filter((command) => command.guild_id === params.guild_id);
}

function putCommands(call: Call): RegisteredCommand[] {
  const { state, params, body } = call;
  const before = getCommands(call);
  demand(Array.isArray(body), "the body must be a list of commands");
  checkCommands(body);
  const after = body.map((definition: CommandDefinition): RegisteredCommand => {
    const { name, type = COMMAND.slash } = definition;
    const id = before.find((old) => old.name === name && old.type === type)?.id ?? state.clock.nextId();
    // Discord adds these, so a bot cannot compare what it reads back with what it sent, field for field.
    const defaults = { description: "", default_member_permissions: null, dm_permission: true, nsfw: false };
    const assigned = { id, type, application_id: state.bot.id, version: state.clock.nextId() };
    return { ...defaults, ...definition, ...assigned, guild_id: params.guild_id };
  });
  const others = state.commands.filter((command) => !before.includes(command));
  state.commands.splice(0, state.commands.length, ...others, ...after);
  return after;
}

function listServers({ state, query }: Call): Json[] {
  const after = BigInt(query.get("after") ?? 0);
  return botServers(state)
    .filter((server) => BigInt(server.id) > after)
    .slice(0, Number(query.get("limit") ?? 200))
    .map((server) => ({
      id: server.id,
      name: server.name,
      icon: null,
      owner: false,
      features: [],
      permissions: String(serverPermissions(server, state.bot)),
    }));
}

function getMember(call: Call): Json {
  const member = serverOf(call).members.get(call.params.user_id ?? "");
  if (!member) throw new Refusal(10007);
  return memberPayload(member);
}

const GLOBAL_COMMANDS = "/applications/{application_id}/commands";
const SERVER_COMMANDS = "/applications/{application_id}/guilds/{guild_id}/commands";

export const accountRoutes = {
  getGateway: {
    method: "GET",
    path: "/gateway/bot",
    handle: ({ state }) => ({
      url: gatewayUrl(state),
      shards: state.settings.shards,
      // Shards of one bucket identify 5 s apart; 16 buckets spare tests that wait.
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 },
    }),
  },
  getSelf: { method: "GET", path: "/users/@me", handle: ({ state }) => userPayload(state.bot) },
  getUser: {
    method: "GET",
    path: "/users/{user_id}",
    handle: ({ state, params }) => userPayload(userOf(state, params.user_id)),
  },
  getApplication: { method: "GET", path: "/applications/@me", handle: ({ state }) => applicationPayload(state) },
  getOauthApplication: {
    method: "GET",
    path: "/oauth2/applications/@me",
    handle: ({ state }) => applicationPayload(state),
  },
  getCommands: { method: "GET", path: GLOBAL_COMMANDS, handle: getCommands },
  putCommands: { method: "PUT", path: GLOBAL_COMMANDS, handle: putCommands },
  getServerCommands: { method: "GET", path: SERVER_COMMANDS, handle: getCommands },
  putServerCommands: { method: "PUT", path: SERVER_COMMANDS, handle: putCommands },
  openDm: {
    method: "POST",
    path: "/users/@me/channels",
    handle: ({ state, body }) => channelPayload(dmWith(state, userOf(state, (body as Json).recipient_id))),
  },
  listServers: { method: "GET", path: "/users/@me/guilds", handle: listServers },
  leaveServer: {
    method: "DELETE",
    path: "/users/@me/guilds/{guild_id}",
    handle: (call) => botLeaves(call.state, serverOf(call)),
  },
  getServer: { method: "GET", path: "/guilds/{guild_id}", handle: (call) => serverPayload(serverOf(call)) },
  getMember: { method: "GET", path: "/guilds/{guild_id}/members/{user_id}", handle: getMember },
  listRoles: {
    method: "GET",
    path: "/guilds/{guild_id}/roles",
    handle: (call) => serverOf(call).roles.map((role) => rolePayload(serverOf(call), role)),
  },
  listChannels: {
    method: "GET",
    path: "/guilds/{guild_id}/channels",
    handle: (call) => [...serverOf(call).channels.values()].filter((channel) => !channel.parent).map(channelPayload),
  },
} satisfies Record<string, Route>;
