import { expect, test } from "vitest";
import { runJournal } from "../../src/store/calls.ts";
import { loadImages, saveImages } from "../../src/store/images.ts";
import { loadDelivery, markDelivered, savePost, undelivered } from "../../src/store/posts.ts";
import * as questions from "../../src/store/questions.ts";
import { appendEvent, startAttempt } from "../../src/store/runs.ts";
import { onBothEngines, scratchDatabase } from "../support/database.ts";
import { addQuestion, everything, question, REPLY } from "./rows.ts";

const image = { bytes: Buffer.from([0, 255, 39, 92, 0]), mediaType: "image/png", width: 3, height: 2 } as const;
const post = { part: "card", channelId: "20", token: null, response: true, digest: "d", updatedAt: 1_760_000_000_999 };

onBothEngines("Stored questions", (engine) => {
  test("come back as they were, and one that is heard twice is stored once", async () => {
    const db = await scratchDatabase(engine);
    const stored = await Promise.all([1, 2, 3].map(() => questions.insertQuestion(db, question(), "77")));
    expect(stored.filter(Boolean)).toHaveLength(1);
    expect(await questions.findQuestion(db, question().id)).toEqual(question());
    expect(await questions.questionsFrom(db, "77")).toEqual([question().id]);
  });

  test("keep the text around a NUL or half of an emoji", async () => {
    const db = await scratchDatabase(engine);
    await questions.insertQuestion(db, question("1", { text: "a\0b\ud83dc" }), null);
    expect((await questions.findQuestion(db, "1"))?.text).toMatch(/^ab\uFFFD+c$/);
  });

  test("keep their images byte for byte, and in order", async () => {
    const db = await scratchDatabase(engine);
    const { questionId } = await addQuestion(db);
    const images = [image, { ...image, bytes: Buffer.from([9, 8, 7]).subarray(1) }];
    await saveImages(db, questionId, images);
    await saveImages(db, questionId, images);
    expect(await loadImages(db, questionId)).toEqual(images);
  });

  test("take a second message's text only until they start", async () => {
    const db = await scratchDatabase(engine);
    const run = await addQuestion(db);
    expect(await questions.addText(db, run.questionId, "Find x", "5")).toBe(true);
    await startAttempt(db, run.id);
    expect(await questions.addText(db, run.questionId, "Find y", "6")).toBe(false);
    expect((await questions.findQuestion(db, run.questionId))?.text).toBe("Find x");
  });

  test("leave no row behind when deleted", async () => {
    const db = await scratchDatabase(engine);
    const run = await addQuestion(db);
    await saveImages(db, run.questionId, [image]);
    await appendEvent(db, run, { type: "stage", stage: "reading" });
    await runJournal(db, run.id).record({ step: "read", requestHash: "h", role: "vqa", reply: REPLY });
    await savePost(db, run.questionId, { ...post, state: "posted", messageId: "9" });
    expect(Object.values(await everything(db)).flat()).toHaveLength(6);
    await questions.deleteQuestion(db, run.questionId);
    expect(Object.values(await everything(db)).flat()).toEqual([]);
  });

  test("stay undelivered when they change during a delivery", async () => {
    const db = await scratchDatabase(engine);
    const { questionId } = await addQuestion(db);
    const revision = async () => (await loadDelivery(db, questionId))?.revision ?? 0;
    const seen = await revision();
    await questions.touch(db, questionId);
    await markDelivered(db, questionId, seen, false);
    expect(await undelivered(db, Date.now())).toEqual([{ questionId, channelId: "20" }]);
    await markDelivered(db, questionId, await revision(), false);
    expect(await undelivered(db, Date.now())).toEqual([]);
  });

  test("have one post for each part, in its latest state", async () => {
    const db = await scratchDatabase(engine);
    const { questionId } = await addQuestion(db);
    await savePost(db, questionId, { ...post, state: "intended", messageId: null });
    await savePost(db, questionId, { ...post, state: "posted", messageId: "9" });
    expect((await loadDelivery(db, questionId))?.posts).toEqual([{ ...post, state: "posted", messageId: "9" }]);
  });
});
