import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { menu, slash } from "./commands.ts";
import { submit, use } from "./controls.ts";
import { createFaults } from "./faults.ts";
import { startGateway } from "./gateway.ts";
import { inspection } from "./inspection.ts";
import type { LocalDiscord, UserActions, Where, WorldBuilding } from "./local-discord.ts";
import { deleteMessage, purgeMessages } from "./messages.ts";
import type { Server } from "./model.ts";
import { type Actor, editPost, post, postInForum } from "./posting.ts";
import { restListener } from "./rest.ts";
import { createState, DEFAULTS, type Settings, type State } from "./state.ts";
import * as world from "./world.ts";

export type { Fault, RandomFaults } from "./faults.ts";
export type { FileInput } from "./files.ts";
export type { LocalDiscord } from "./local-discord.ts";
export type { Attachment, Channel, Interaction, Message, Role, Sent, Server, User } from "./model.ts";
export type { Permission } from "./permissions.ts";
export type { RouteName } from "./routes/table.ts";
export { controlsOf, textOf } from "./text.ts";

export interface DiscordOptions extends Partial<Settings> {
  /** False starts with the bot in no server; `botJoins(discord.server)` adds it later. */
  withBot?: boolean;
}

function worldBuilding(state: State, home: Server, usual: Actor): WorldBuilding {
  return {
    addUser(name, { server = home, roles, ...traits } = {}) {
      const user = world.addUser(state, name, traits);
      if (server) world.addMember(state, server, user, roles);
      return user;
    },
    addServer: (options) => world.addServer(state, options),
    addRole: (name, { server = home, permissions } = {}) => world.addRole(state, server, name, permissions),
    addMember: (server, user, roles) => void world.addMember(state, server, user, roles),
    removeMember: (server, user) => void server.members.delete(user.id),
    addChannel: ({ server = home, ...options } = {}) => world.addChannel(state, server, options),
    addThread: (name, { user = usual.user, from, channel = from?.channel ?? usual.channel } = {}) =>
      world.addThread(state, channel, { name, owner: user, from }),
    dmChannel: (user = usual.user) => world.dmWith(state, user),
    setPermissions: (channel, change, who = state.bot) => world.setPermissions(state, channel, who, change),
    botJoins: (server) => world.botJoins(state, server),
    botLeaves: (server) => world.botLeaves(state, server),
    setOutage: (server, down) => world.setOutage(state, server, down),
  };
}

function userActions(state: State, usual: Actor): UserActions {
  const actor = ({ user = usual.user, channel = usual.channel }: Where = {}): Actor => ({ user, channel });
  return {
    post: (input) => post(state, actor({ ...input, channel: input.channel ?? input.replyTo?.channel }), input),
    dm: ({ user = usual.user, ...input }) => post(state, { user, channel: world.dmWith(state, user) }, input),
    postInForum: (channel, title, input) => postInForum(state, actor({ ...input, channel }), title, input),
    editMessage: (message, content) => editPost(state, message, content),
    slash: (command, options = {}, where = {}) => slash(state, actor(where), command, options),
    autocomplete: (command, focused, options = {}, where = {}) => slash(state, actor(where), command, options, focused),
    menu: (command, target, who) => menu(state, actor(who).user, command, target),
    press: (message, button, who) => use(state, who?.user ?? message.visibleTo ?? usual.user, message, button),
    select: (message, select, choices, who) =>
      use(state, who?.user ?? message.visibleTo ?? usual.user, message, select, choices),
    submit: (shownBy, values = {}) => submit(state, shownBy, values),
    deleteMessage: (message) => deleteMessage(state, message),
    purge: (channel, messages) => purgeMessages(state, channel, messages),
    deleteChannel: (channel) => world.deleteChannel(state, channel),
    updateThread: (thread, change) => world.updateThread(state, thread, change),
  };
}

/**
 * Starts a local Discord (REST, gateway and attachment CDN) on a free loopback port, with one server, its channel
 * #geometry-help, a student and a moderator. local-discord.ts lists what can be done with it.
 */
export async function startDiscord({ withBot, ...options }: DiscordOptions = {}): Promise<LocalDiscord> {
  const state = createState({ ...DEFAULTS, ...options });
  const { settings, clock, bot, commands, sent, requests, violations } = state;
  const student = world.addUser(state, "student");
  const moderator = world.addUser(state, "moderator");
  const server = world.addServer(state, { name: "Maths Club", members: [student], moderators: [moderator], withBot });
  const channel = world.addChannel(state, server, { name: "geometry-help" });
  const usual = { user: student, channel };

  const faults = createFaults(clock);
  // Idle connections outlive the client's, or a request could meet a closing socket: a fault that nobody asked for.
  const http = createServer({ keepAliveTimeout: 600_000 });
  const gateway = startGateway(state, http);
  http.on("request", restListener(state, { nextFailure: faults.next, dropGateway: gateway.drop }));
  await once(http.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
  state.origin = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const apiUrl = `${state.origin}/api`;

  return {
    token: settings.token,
    apiUrl,
    env: { DISCORD_TOKEN: settings.token, DISCORD_API_URL: apiUrl },
    ...{ settings, bot, server, channel, student, moderator },
    ...{ commands, sent, requests, violations, clock, faults, gateway },
    ...worldBuilding(state, server, usual),
    ...userActions(state, usual),
    ...inspection(state, gateway, channel),
    async close(): Promise<void> {
      gateway.close();
      const closed = new Promise((resolve) => http.close(resolve));
      http.closeAllConnections();
      await closed;
    },
  };
}
