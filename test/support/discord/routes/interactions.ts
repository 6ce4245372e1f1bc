import { checkChoices, checkModal } from "../limits.ts";
import { addMessage, type Draft, deleteMessage, editAsBot, logSent, sendAsBot } from "../messages.ts";
import { type Acknowledgement, INTERACTION_TYPES, type Interaction, type Message } from "../model.ts";
import { messagePayload } from "../payloads.ts";
import { demand, Refusal } from "../refusal.ts";
import type { State } from "../state.ts";
import { componentLines } from "../text.ts";
import { FLAGS, type Json, type MessageBody, type Modal } from "../wire.ts";
import type { Call, Route } from "./route.ts";

interface Callback {
  type: number;
  data?: MessageBody & Modal & Pick<Interaction, "choices">;
}

const ACKS: Record<number, Acknowledgement> = {
  4: "reply",
  5: "defer",
  6: "deferUpdate",
  7: "update",
  8: "choices",
  9: "modal",
};

function allows({ kind, source }: Interaction, ack: Acknowledgement): boolean {
  if (kind === "autocomplete" || ack === "choices") return kind === "autocomplete" && ack === "choices";
  if (ack === "update" || ack === "deferUpdate") return source !== undefined;
  return !(ack === "modal" && kind === "modal");
}

/** Answers to an interaction need none of the bot's permissions in the channel. */
function draftFor(interaction: Interaction, flags: number): Omit<Draft, "author"> {
  const { channel, user } = interaction;
  if (channel.deleted) throw new Refusal(10003);
  return { channel, interaction, flags, visibleTo: flags & FLAGS.ephemeral ? user : undefined };
}

function acknowledge({ state, uploads }: Call, interaction: Interaction, ack: Acknowledgement, body: Callback): void {
  const { channel, user: visibleTo, source } = interaction;
  const { data } = body;
  const flags = data?.flags ?? 0;
  if (ack === "defer") {
    demand(!(flags & ~FLAGS.ephemeral), "a deferral allows only the ephemeral flag");
    addMessage(state, { ...draftFor(interaction, flags | FLAGS.loading), author: state.bot });
  } else if (ack === "reply") {
    sendAsBot(state, draftFor(interaction, flags), data ?? {}, uploads);
  } else if (ack === "modal") {
    demand(data, "a modal needs data");
    checkModal(data);
    interaction.modal = data;
    const text = [data.title, ...componentLines(data.components)].join("\n");
    logSent(state, { kind: "modal", channel, visibleTo, text });
  } else if (ack === "choices") {
    checkChoices(data?.choices);
    interaction.choices = data?.choices ?? [];
    logSent(state, {
      kind: "choices",
      channel,
      visibleTo,
      text: interaction.choices.map(({ name }) => name).join("\n"),
    });
  } else {
    if (!source || source.deleted) throw new Refusal(10008);
    if (ack === "update") interaction.edits.push(editAsBot(state, source, data ?? {}, uploads));
    interaction.response = source;
  }
}

function callback(call: Call): Json | undefined {
  const { state, params } = call;
  const interaction = state.interactions.get(params.interaction_token ?? "");
  if (!interaction || interaction.id !== params.interaction_id) throw new Refusal(10062);
  if (interaction.ack) throw new Refusal(40060, `it was answered with "${interaction.ack}"`);
  interaction.ackMs = call.at - interaction.createdAt;
  if (interaction.ackMs > state.settings.ackDeadlineMs) throw new Refusal(10062);
  const body = call.body as Callback;
  const ack = ACKS[body.type];
  demand(ack && allows(interaction, ack), `callback type ${body.type} cannot answer this ${interaction.kind}`);
  acknowledge(call, interaction, ack, body);
  interaction.ack = ack;
  if (call.query.get("with_response") !== "true") return undefined;
  const { response } = interaction;
  return {
    interaction: {
      id: interaction.id,
      type: INTERACTION_TYPES[interaction.kind],
      response_message_id: response?.id,
      response_message_loading: ack === "defer",
      response_message_ephemeral: response?.visibleTo !== undefined,
    },
    resource: { type: body.type, message: response && payloadOf(state, response) },
  };
}

function payloadOf(state: State, message: Message): Json {
  return messagePayload(state, message, state.settings.messageContent);
}

function interactionOf({ state, params }: Call): Interaction {
  const interaction = state.interactions.get(params.webhook_token ?? "");
  if (params.webhook_id !== state.bot.id) throw new Refusal(10015);
  if (!interaction || state.clock.now() - interaction.createdAt > state.settings.tokenLifeMs) throw new Refusal(50027);
  if (!interaction.ack || interaction.ack === "choices") throw new Refusal(10015);
  return interaction;
}

function answerOf(call: Call): Message {
  const { response, followUps } = interactionOf(call);
  const id = call.params.message_id ?? response?.id;
  const message = [response, ...followUps].find((each) => each?.id === id);
  if (!message || message.deleted) throw new Refusal(10008);
  return message;
}

function edit(call: Call, message: Message): Json {
  interactionOf(call).edits.push(editAsBot(call.state, message, call.body as MessageBody, call.uploads));
  return payloadOf(call.state, message);
}

function followUp(call: Call): Json {
  const { state } = call;
  const interaction = interactionOf(call);
  const { response } = interaction;
  demand(!call.query.has("thread_id"), "a follow-up cannot name a thread");
  // The first follow-up after a deferral fills the placeholder, and so is as public as that was.
  if (response && response.flags & FLAGS.loading && !response.deleted) return edit(call, response);
  const body = call.body as MessageBody;
  const message = sendAsBot(state, draftFor(interaction, body.flags ?? 0), body, call.uploads);
  interaction.followUps.push(message);
  return payloadOf(state, message);
}

const WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}";
const ORIGINAL = `${WEBHOOK}/messages/@original`;
const FOLLOW_UP = `${WEBHOOK}/messages/{message_id}`;
const getAnswer = (call: Call): Json => payloadOf(call.state, answerOf(call));
const editAnswer = (call: Call): Json => edit(call, answerOf(call));
const deleteAnswer = (call: Call): void => deleteMessage(call.state, answerOf(call));

/** These carry their own token: they need no Authorization header, and the global rate limit does not count them. */
export const interactionRoutes = {
  callback: { method: "POST", path: "/interactions/{interaction_id}/{interaction_token}/callback", handle: callback },
  followUp: { method: "POST", path: WEBHOOK, handle: followUp },
  getOriginal: { method: "GET", path: ORIGINAL, handle: getAnswer },
  editOriginal: { method: "PATCH", path: ORIGINAL, handle: editAnswer },
  deleteOriginal: { method: "DELETE", path: ORIGINAL, handle: deleteAnswer },
  getFollowUp: { method: "GET", path: FOLLOW_UP, handle: getAnswer },
  editFollowUp: { method: "PATCH", path: FOLLOW_UP, handle: editAnswer },
  deleteFollowUp: { method: "DELETE", path: FOLLOW_UP, handle: deleteAnswer },
} satisfies Record<string, Route>;
