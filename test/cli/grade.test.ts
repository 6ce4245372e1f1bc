import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { addGradeCommand } from "../../src/cli/grade.ts";

const folder = mkdtempSync(join(tmpdir(), "grade-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

async function grade(records: object[], ...options: string[]) {
  const path = join(folder, "replies.jsonl");
  writeFileSync(path, records.map((record) => JSON.stringify(record)).join("\n"));
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const program = new Command();
  addGradeCommand(program);
  await program.parseAsync(["grade", path, ...options], { from: "user" });
  return write.mock.calls.map(([text]) => text).join("");
}

const RECORDS = [
  { id: "a", question: "Find x.\nA. 3\nB. 4", answer: "B", response: "Final Answer: 4" },
  { ID: 7, Question: "Find x.", Answer: 0.5, Response: "\\boxed{\\frac{1}{3}}" },
  { answer: "5", response: null },
];

test("--json prints a line for each record, and nothing else", async () => {
  const lines = (await grade(RECORDS, "--json")).trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { id: "a", extracted: "B", correct: true },
    { id: 7, extracted: "\\frac{1}{3}", correct: false },
    { id: 3, extracted: null, correct: null },
  ]);
});

test("prints a readable table and the totals, with no control sequences", async () => {
  const output = await grade([...RECORDS, { id: "\u001b[2Jb", answer: "1", response: "1" }]);
  expect(output).toMatch(/^7 +wrong +1\/3 +0\.5$/m);
  expect(output).toContain("Of 4: 2 correct, 1 wrong, 1 where the rules cannot tell.");
  expect(output).not.toContain("\u001b");
});

test("refuses a record with no key or no response, naming its line", async () => {
  await expect(grade([...RECORDS, { answer: " ", response: "1" }])).rejects.toThrow(/line 4: "answer": is empty/);
  await expect(grade([{ answer: "1" }])).rejects.toThrow(/line 1: "response" is missing/);
});
