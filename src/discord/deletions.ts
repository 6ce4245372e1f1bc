import type { Desk } from "../questions/desk.ts";
import { cancel, erase } from "../questions/finish.ts";
import { postsWithId } from "../store/posts.ts";
import { questionsFrom, unfinishedIn } from "../store/questions.ts";
import { CARD, THREAD } from "./parts.ts";

/** A question goes with the message that asked it or lent it a diagram, and takes the bot's posts along. */
export async function messageDeleted(desk: Desk, messageId: string): Promise<void> {
  const cards = (await postsWithId(desk.db, messageId)).filter(({ part }) => part === CARD);
  const asked = await questionsFrom(desk.db, messageId);
  for (const id of new Set([...asked, ...cards.map(({ questionId }) => questionId)])) await erase(desk, id);
}

/** Work stops when its channel or its thread is deleted. What was already said stays on record. */
export async function channelDeleted(desk: Desk, channelId: string): Promise<void> {
  const threads = (await postsWithId(desk.db, channelId)).filter(({ part }) => part === THREAD);
  const asked = await unfinishedIn(desk.db, channelId);
  for (const id of [...asked, ...threads.map(({ questionId }) => questionId)]) await cancel(desk, id, "deletion");
}
