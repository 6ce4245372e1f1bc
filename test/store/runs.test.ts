import { expect, test } from "vitest";
import * as runs from "../../src/store/runs.ts";
import { onBothEngines, scratchDatabase } from "../support/database.ts";
import { addQuestion, addRun } from "./rows.ts";

const cancelled = { kind: "cancelled", by: "asker" } as const;
const stage = (name: "reading" | "planning") => ({ type: "stage", stage: name }) as const;

onBothEngines("Stored runs", (engine) => {
  test("that are opened together get their own numbers", async () => {
    const db = await scratchDatabase(engine);
    const { questionId } = await addQuestion(db, "7");
    await Promise.all([1, 2, 3].map(() => addRun(db, questionId)));
    expect((await runs.loadRuns(db, questionId)).map(({ id }) => id)).toEqual(["7-1", "7-2", "7-3", "7-4"]);
  });

  test("end once, however many try", async () => {
    const db = await scratchDatabase(engine);
    const run = await addQuestion(db);
    const ending = [1, 2, 3, 4].map(() => db.transaction().execute((tx) => runs.endRun(tx, run, cancelled)));
    expect((await Promise.all(ending)).filter(Boolean)).toHaveLength(1);
    const events = [{ type: "outcome", outcome: cancelled }];
    expect(await runs.loadRuns(db, run.questionId)).toMatchObject([{ state: "cancelled", events }]);
    expect(await runs.startAttempt(db, run.id)).toBeUndefined();
    expect(await runs.saveEvent(db, run, 0, stage("reading"))).toBe(false);
    expect(await runs.unfinishedRuns(db)).toEqual([]);
  });

  test("count an attempt that crashed, and not one that a shutdown interrupted", async () => {
    const db = await scratchDatabase(engine);
    const { id } = await addQuestion(db);
    expect([await runs.startAttempt(db, id), await runs.startAttempt(db, id)]).toEqual([1, 2]);
    // A worker that was cut off comes back after another has taken its run.
    await runs.undoAttempt(db, id, 1);
    expect(await runs.loadRuns(db, runs.questionIdOf(id))).toMatchObject([{ state: "running" }]);
    await runs.undoAttempt(db, id, 2);
    expect(await runs.attemptsOf(db, id)).toBe(1);
    expect(await runs.unfinishedRuns(db)).toMatchObject([{ id, serverId: "10", requesterId: "30" }]);
  });

  test("write over their events when they resume", async () => {
    const db = await scratchDatabase(engine);
    const run = await addQuestion(db);
    await runs.startAttempt(db, run.id);
    await runs.saveEvent(db, run, 0, stage("planning"));
    await runs.saveEvent(db, run, 0, stage("reading"));
    await runs.saveEvent(db, run, 1, stage("planning"));
    expect((await runs.loadRuns(db, run.questionId))[0]?.events).toEqual([stage("reading"), stage("planning")]);
  });

  test("are untouched by a transaction that fails", async () => {
    const db = await scratchDatabase(engine);
    const run = await addQuestion(db);
    const failing = db.transaction().execute(async (tx) => {
      await runs.endRun(tx, run, cancelled);
      throw new Error("refused");
    });
    await expect(failing).rejects.toThrow("refused");
    expect(await runs.loadRuns(db, run.questionId)).toEqual([run]);
  });
});
