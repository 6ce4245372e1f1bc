import type { Channel, Message } from "../model.ts";
import { botCan } from "../permissions.ts";
import { Refusal } from "../refusal.ts";
import type { State } from "../state.ts";
import type { Upload } from "../wire.ts";

export interface Call {
  state: State;
  /** When the request arrived, before it was parsed and checked. */
  at: number;
  params: Record<string, string | undefined>;
  query: URLSearchParams;
  body: unknown;
  uploads: Upload[];
}

export interface Route {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** As in Discord's OpenAPI document. */
  path: string;
  /** The JSON to answer with, or undefined for 204. */
  handle(call: Call): unknown;
}

export function channelOf({ state, params }: Call): Channel {
  const channel = state.channels.get(params.channel_id ?? "");
  if (!channel) throw new Refusal(10003);
  if (!botCan(state, channel, "ViewChannel")) throw new Refusal(50001);
  return channel;
}

/** An ephemeral message can be reached only through its interaction's token. */
export function messageOf(call: Call): Message {
  const channel = channelOf(call);
  const message = call.state.messages.get(call.params.message_id ?? "");
  if (message?.channel !== channel || message.visibleTo) throw new Refusal(10008);
  return message;
}
