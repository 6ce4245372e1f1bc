import { type Clock, createClock } from "./clock.ts";
import type {
  Attachment,
  Channel,
  Interaction,
  LoggedRequest,
  Message,
  RegisteredCommand,
  Sent,
  Server,
  User,
  Violation,
} from "./model.ts";
import type { Json } from "./wire.ts";

export interface Settings {
  /** The only token that is accepted. */
  token: string;
  /** Whether the Message Content intent is switched on in the developer portal. */
  messageContent: boolean;
  /** The number of shards that Discord asks for; fewer are refused with 4011. */
  shards: number;
  /** Enforce 50 requests a second, 5 sends or edits per 5 s in a channel, and 2 renames per 10 minutes. */
  rateLimits: boolean;
  /** Check bodies against Discord's OpenAPI document, where it is present. */
  openapi: boolean;
  ackDeadlineMs: number;
  tokenLifeMs: number;
  nonceLifeMs: number;
  linkLifeMs: number;
  /** The largest file that the bot may upload. */
  uploadBytes: number;
}

export const DEFAULTS: Settings = {
  token: "local.discord.token",
  messageContent: false,
  shards: 1,
  rateLimits: false,
  openapi: true,
  ackDeadlineMs: 3_000,
  tokenLifeMs: 15 * 60_000,
  nonceLifeMs: 2 * 60_000,
  linkLifeMs: 24 * 3_600_000,
  uploadBytes: 10 * 2 ** 20,
};

export const INTENTS = { guilds: 1, guildMessages: 1 << 9, directMessages: 1 << 12, messageContent: 1 << 15 } as const;

export interface GatewayEvent {
  name: string;
  /** Decides the shard; events of no server go to shard 0. */
  server: Server | undefined;
  /** The intent that a session needs to receive it. */
  intent?: number;
  payload(readsContent: boolean): Json;
}

export interface State {
  settings: Settings;
  clock: Clock;
  /** `http://127.0.0.1:PORT`, once listening. */
  origin: string;
  bot: User;
  users: Map<string, User>;
  servers: Map<string, Server>;
  channels: Map<string, Channel>;
  /** By the user's id. */
  dms: Map<string, Channel>;
  messages: Map<string, Message>;
  /** By CDN path. */
  files: Map<string, Attachment>;
  /** By token. */
  interactions: Map<string, Interaction>;
  nonces: Map<string, { message: Message; at: number }>;
  commands: RegisteredCommand[];
  sent: Sent[];
  requests: LoggedRequest[];
  violations: Violation[];
  dispatch(event: GatewayEvent): void;
}

export function createState(settings: Settings): State {
  const clock = createClock();
  const bot: User = { id: clock.nextId(), name: "Straightedge", bot: true, acceptsDms: true, locale: "en-US" };
  return {
    settings,
    clock,
    origin: "",
    bot,
    users: new Map([[bot.id, bot]]),
    servers: new Map(),
    channels: new Map(),
    dms: new Map(),
    messages: new Map(),
    files: new Map(),
    interactions: new Map(),
    nonces: new Map(),
    commands: [],
    sent: [],
    requests: [],
    violations: [],
    dispatch: () => {},
  };
}

export function botServers(state: State): Server[] {
  return [...state.servers.values()].filter((server) => server.members.has(state.bot.id));
}
