import { checkLength } from "../limits.ts";
import { logSent } from "../messages.ts";
import { CHANNEL_TYPES, type Channel, type Message } from "../model.ts";
import { channelPayload } from "../payloads.ts";
import { botCan, needPermission } from "../permissions.ts";
import { demand, Refusal } from "../refusal.ts";
import type { Json } from "../wire.ts";
import { addThread, deleteChannel, updateThread } from "../world.ts";
import { type Call, channelOf, messageOf, type Route } from "./route.ts";

interface ThreadBody {
  name?: string;
  type?: number;
  archived?: boolean;
  locked?: boolean;
  auto_archive_duration?: number;
}

function threadBody(call: Call): ThreadBody {
  const body = call.body as ThreadBody;
  if (body.name !== undefined) checkLength("thread name", body.name.trim(), 100, 1);
  const minutes = body.auto_archive_duration ?? 60;
  demand([60, 1440, 4320, 10_080].includes(minutes), `a thread cannot archive after ${minutes} minutes`);
  return body;
}

function parentOf(call: Call): Channel {
  const parent = channelOf(call);
  if (parent.kind === "text" || parent.kind === "announcement") return parent;
  throw new Refusal(50024, `a thread cannot be started in a ${parent.kind} channel`);
}

function openThread(call: Call, parent: Channel, from?: Message): Json {
  const { state } = call;
  const { name, type = CHANNEL_TYPES.privateThread, auto_archive_duration: autoArchiveMinutes } = threadBody(call);
  demand(name, "a thread needs a name");
  const hidden = !from && type === CHANNEL_TYPES.privateThread;
  needPermission(state, parent, hidden ? "CreatePrivateThreads" : "CreatePublicThreads");
  if (from?.thread) throw new Refusal(160004);
  const thread = addThread(state, parent, { name, owner: state.bot, from, private: hidden, autoArchiveMinutes });
  logSent(state, { kind: "thread", channel: thread, text: name });
  return channelPayload(thread);
}

function editChannel(call: Call): Json {
  const { state } = call;
  const thread = channelOf(call);
  if (!thread.parent) throw new Refusal(50013);
  const { name, archived, locked, auto_archive_duration: autoArchiveMinutes } = threadBody(call);
  if (!botCan(state, thread, "ManageThreads")) {
    if (thread.locked) throw new Refusal(160005);
    const changes = name !== undefined || archived === true || autoArchiveMinutes !== undefined;
    if (locked || (changes && thread.owner !== state.bot)) throw new Refusal(50013);
  }
  if (thread.archived && archived !== false) throw new Refusal(50083);
  updateThread(state, thread, { name, archived, locked, autoArchiveMinutes });
  if (name) logSent(state, { kind: "thread", channel: thread, text: name });
  return channelPayload(thread);
}

function removeChannel(call: Call): Json {
  const channel = channelOf(call);
  needPermission(call.state, channel, channel.parent ? "ManageThreads" : "ManageChannels");
  deleteChannel(call.state, channel);
  return channelPayload(channel);
}

function joinThread(call: Call): void {
  const thread = channelOf(call);
  if (!thread.parent) throw new Refusal(50024, "only a thread has members");
  if (thread.archived) throw new Refusal(50083);
}

const CHANNEL = "/channels/{channel_id}";

export const channelRoutes = {
  getChannel: { method: "GET", path: CHANNEL, handle: (call) => channelPayload(channelOf(call)) },
  editChannel: { method: "PATCH", path: CHANNEL, handle: editChannel },
  deleteChannel: { method: "DELETE", path: CHANNEL, handle: removeChannel },
  startThread: {
    method: "POST",
    path: `${CHANNEL}/messages/{message_id}/threads`,
    handle: (call) => openThread(call, parentOf(call), messageOf(call)),
  },
  createThread: { method: "POST", path: `${CHANNEL}/threads`, handle: (call) => openThread(call, parentOf(call)) },
  joinThread: { method: "PUT", path: `${CHANNEL}/thread-members/@me`, handle: joinThread },
  addThreadMember: { method: "PUT", path: `${CHANNEL}/thread-members/{user_id}`, handle: joinThread },
} satisfies Record<string, Route>;
