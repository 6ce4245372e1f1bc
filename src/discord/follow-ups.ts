import type { Message } from "discord.js";
import { start } from "../questions/admit.ts";
import type { Desk } from "../questions/desk.ts";
import type { Member } from "../questions/policy.ts";
import { askCorrection, askFollowUp, factsToEdit, transcriptToRevise } from "../questions/revise.ts";
import { postsWithId } from "../store/posts.ts";
import { findQuestion, lastQuestionIn } from "../store/questions.ts";
import { loadRuns } from "../store/runs.ts";
import { type Question, standingRun } from "../transcript/transcript.ts";
import { correctionFromSentence } from "../tutor/correction.ts";
import { isThanks, refersBack } from "../tutor/small-talk.ts";
import { THREAD } from "./parts.ts";

/** After this, a student who comes back to a DM or a channel is taken to have a new problem. */
const FRESH_MS = 60 * 60_000;

/** The question that a message without a diagram is about, if any. */
export async function questionInHand({ db }: Desk, message: Message, text: string): Promise<Question | undefined> {
  const { channel, reference, author } = message;
  const [repliedTo] = reference?.messageId ? await postsWithId(db, reference.messageId) : [];
  // A thread has the id of the message that it starts from, so a reply to a question finds its thread's row.
  const [thread] = channel.isThread() ? (await postsWithId(db, channel.id)).filter(({ part }) => part === THREAD) : [];
  const known = repliedTo ?? thread;
  if (known) return findQuestion(db, known.questionId);
  if (reference?.messageId) return undefined;

  // In a DM, a forum post or a channel, only the words tell a follow-up from a new problem.
  const last = await lastQuestionIn(db, channel.id, author.id);
  if (!last || (!channel.isThread() && Date.now() - last.askedAt > FRESH_MS)) return undefined;
  const continues = isThanks(text) || refersBack(text) || correctionFromSentence(text, []) !== undefined;
  return continues || (channel.isThread() && standingRun(await loadRuns(db, last.id))) ? last : undefined;
}

/** Takes a message about an earlier question: a fixed fact is solved again, and anything else is explained. */
export async function followUpBy(
  desk: Desk,
  message: Message,
  member: Member,
  question: Question,
  text: string,
): Promise<void> {
  const transcript = await transcriptToRevise(desk, question.id, member);
  const correction = standingRun(transcript.runs) && correctionFromSentence(text, factsToEdit(transcript));
  const asked = { id: message.id, channelId: message.channelId };
  await start(
    desk,
    await (correction
      ? askCorrection(desk, question, member, correction)
      : askFollowUp(desk, question, member, text, asked)),
  );
}
