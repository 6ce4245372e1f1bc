import { ChannelType, type Message } from "discord.js";
import { type Admitted, refusePastLimits, start } from "../questions/admit.ts";
import { announce, type Desk } from "../questions/desk.ts";
import type { Member } from "../questions/policy.ts";
import { addText, lastQuestionIn } from "../store/questions.ts";
import { isGreeting, isThanks } from "../tutor/small-talk.ts";
import { admitMessage } from "./ask-by-message.ts";
import { contentsOf, joinText } from "./contents.ts";

/** How long a student's text waits for its diagram. */
const TEXT_KEPT_MS = 120_000;

export interface HelpChannels {
  /** Takes a message that is not addressed to the bot, and asks its diagram if it is in a help channel. */
  overhear(message: Message, member: Member): Promise<void>;
  /** A diagram that is still waiting is stored, and is taken up at the next start. */
  stop(): void;
}

/** Joins a student's text and diagram, sent in either order, into one question. Text alone is never stored. */
export function helpChannels(desk: Desk): HelpChannels {
  const texts = new Map<string, { id: string; text: string; timer: NodeJS.Timeout }>();
  const diagrams = new Map<string, { admitted: Admitted; timer: NodeJS.Timeout }>();

  function take<Held extends { timer: NodeJS.Timeout }>(held: Map<string, Held>, key: string): Held | undefined {
    const taken = held.get(key);
    clearTimeout(taken?.timer);
    held.delete(key);
    return taken;
  }

  async function release(key: string): Promise<void> {
    const waiting = take(diagrams, key);
    if (waiting) await start(desk, waiting.admitted);
  }

  async function hearText(key: string, id: string, text: string): Promise<void> {
    if (isGreeting(text) || isThanks(text)) return;
    const question = diagrams.get(key)?.admitted.question;
    if (question) {
      const whole = joinText(question.text, text);
      refusePastLimits(whole, []);
      await addText(desk.db, question.id, whole, id);
      return release(key);
    }
    take(texts, key);
    texts.set(key, { id, text, timer: setTimeout(() => texts.delete(key), TEXT_KEPT_MS) });
  }

  async function overhear(message: Message, member: Member): Promise<void> {
    if (speaksToAnother(message) || !(await desk.policy.isHelpChannel(member))) return;
    const { channel } = message;
    // In a forum post or a thread, only its opener's first diagram is a question: the rest is people helping.
    if (channel.isThread()) {
      if (channel.ownerId !== member.userId) return;
      const waiting = diagrams.has(`${channel.id}/${member.userId}`);
      if (!waiting && (await lastQuestionIn(desk.db, channel.id, member.userId))) return;
    }
    const key = `${channel.id}/${member.userId}`;
    const { text, attachments, hasPicture } = contentsOf(message);
    if (!hasPicture) return hearText(key, message.id, text);

    await release(key);
    const before = take(texts, key);
    const title = channel.isThread() && channel.parent?.type === ChannelType.GuildForum ? channel.name : "";
    const said = joinText(before?.text, isGreeting(text) ? "" : text);
    const whole = joinText(isGreeting(title) || said.includes(title) ? "" : title, said);
    const admitted = await admitMessage(desk, message, { member, text: whole, attachments, sourceId: before?.id });
    if (!admitted) return;
    if (said !== "") return start(desk, admitted);

    const timer = setTimeout(
      () => release(key).catch((error: unknown) => desk.log.error({ err: error }, "A question could not be queued")),
      desk.settings.HELP_CHANNEL_WAIT_SECONDS * 1000,
    );
    diagrams.set(key, { admitted, timer });
    announce(desk, admitted.question, false);
  }

  return {
    overhear,
    stop: () => {
      for (const { timer } of [...texts.values(), ...diagrams.values()]) clearTimeout(timer);
    },
  };
}

/** A sketch sent in reply to a classmate is help, not a question. */
function speaksToAnother({ mentions, author }: Message): boolean {
  const addressed = [...mentions.users.keys(), ...(mentions.repliedUser ? [mentions.repliedUser.id] : [])];
  return addressed.some((id) => id !== author.id);
}
