import type { REST } from "discord.js";
import type { Workshop } from "../jobs/workshop.ts";
import type { Desk } from "../questions/desk.ts";
import { cancel, erase } from "../questions/finish.ts";
import { threadTitle } from "../render/text/title.ts";
import { scrub } from "../store/database.ts";
import { loadDelivery, markDelivered } from "../store/posts.ts";
import { deleteQuestion } from "../store/questions.ts";
import { loadRuns } from "../store/runs.ts";
import { eventsOf } from "../transcript/events.ts";
import { isUnfinished } from "../transcript/transcript.ts";
import { type View, viewFor } from "../transcript/view.ts";
import { edit, remove, settle } from "./amend.ts";
import { Ledger, type Outlet } from "./outlet.ts";
import { CARD, type Part, partsOf, THREAD } from "./parts.ts";
import { digestOf } from "./payload.ts";
import { send } from "./send.ts";
import { openThread, unnameThread } from "./thread.ts";
import { uploadsFor } from "./uploads.ts";

/** A status line is edited no more often than this. */
const STATUS_EVERY_MS = 1500;

export interface Courier {
  readonly desk: Desk;
  readonly rest: REST;
  readonly botId: string;
  readonly workshop: Workshop;
}

/** How much to do now: everything, as few messages as will do, or nothing that goes in the thread. */
export type Pace = "easy" | "pressed" | "answers-only";

/** `later`: a status line is stale, or the thread was left for another pass. */
export type Reconciled = "done" | "later";

/** Makes Discord show what the question's view holds: sends what is missing, edits what changed, removes the rest. */
export async function reconcile(
  { desk, rest, botId, workshop }: Courier,
  questionId: string,
  pace: Pace,
): Promise<Reconciled> {
  const { db } = desk;
  const delivery = await loadDelivery(db, questionId);
  if (!delivery) return "done";
  const { question } = delivery;
  const log = desk.log.child({ question: questionId });
  const ledger = new Ledger(db, questionId, delivery.posts);
  const outlet: Outlet = { rest, botId, question, ledger, log, draw: uploadsFor(db, workshop, questionId, log) };
  for (const post of ledger.all()) if (post.state === "intended" && post.part !== THREAD) await settle(outlet, post);

  if (delivery.erased) {
    for (const post of ledger.all()) if (post.part !== THREAD) await remove(outlet, post);
    const thread = ledger.get(THREAD);
    if (thread) await unnameThread(outlet, thread);
    await deleteQuestion(db, questionId);
    await scrub(db);
    return "done";
  }

  const audience = question.private
    ? ({ kind: "student", userId: question.askerId } as const)
    : ({ kind: "channel" } as const);
  const view = viewFor({ question, runs: await loadRuns(db, questionId) }, audience);
  // With no runs, it was erased a moment ago, and another pass follows.
  if (!view || view.runs.length === 0) return "done";
  const result = await show(desk, outlet, view, pace);
  if (result !== "later") await markDelivered(db, questionId, delivery.revision, result === "held");
  return result === "later" ? "later" : "done";
}

async function show(desk: Desk, outlet: Outlet, view: View, pace: Pace): Promise<Reconciled | "held"> {
  const { question, ledger } = outlet;
  const { destination } = question;
  const thread = ledger.get(THREAD);
  const unfinished = view.runs.find(isUnfinished);
  const parts = partsOf(view, {
    posted: ledger.all().map(({ part }) => part),
    cardImages: destination.kind === "interaction" && !question.private ? question.attachments.length : undefined,
    place: unfinished?.state === "queued" && pace === "easy" ? await desk.queue.place(unfinished.id) : undefined,
    noThread: thread?.state === "abandoned" ? thread.digest : undefined,
    pressed: pace !== "easy",
  });
  const unwanted = (): ReturnType<Ledger["all"]> =>
    ledger.all().filter(({ part }) => part !== THREAD && !parts.some(({ key }) => key === part));

  // A private reply takes the status line's place: an edit, unlike a follow-up, is safe to repeat.
  if (question.private && parts.some(({ key }) => !ledger.get(key))) {
    for (const post of unwanted()) if (post.response) await ledger.forget(post.part);
  }

  let result: Reconciled | "held" = "done";
  for (const part of parts) {
    const post = ledger.get(part.key);
    if (post?.state === "abandoned") continue;
    if (post?.state === "posted") {
      if (post.digest === digestOf(part)) continue;
      if (canWait(part, pace, post.updatedAt)) result = "later";
      else await edit(outlet, part, post);
      if (ledger.get(part.key)) continue;
    }

    if (part.kind === "talk" && pace === "answers-only") {
      result = "later";
      continue;
    }
    if (part.place === "thread" && destination.threadable && !question.private && !ledger.get(THREAD)) {
      if (!(await openThread(outlet, titleOf(view)))) {
        await erase(desk, question.id);
        return "later";
      }
      // Without a thread, exchanges share messages and the reply says why.
      if (ledger.get(THREAD)?.state === "abandoned") return show(desk, outlet, view, pace);
    }
    const sent = await send(outlet, part);
    if (sent === "gone" && part.kind !== "reply") await cancel(desk, question.id, "deletion");
    if (sent === "held" && part.kind !== "status") return "held";
  }

  for (const post of unwanted()) await remove(outlet, post);
  return result;
}

function canWait(part: Part, pace: Pace, editedAt: number): boolean {
  if (part.progress) return pace !== "easy" || Date.now() - editedAt < STATUS_EVERY_MS;
  return pace === "answers-only" && part.key === CARD;
}

function titleOf({ question, runs }: View): string {
  const read = runs.flatMap(({ events }) => eventsOf(events, "reading"))[0]?.reading.question;
  return threadTitle(question.text || read || "");
}
