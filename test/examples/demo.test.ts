import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/models/package-path.ts";
import { scratchFolder } from "../support/database.ts";
import { startModelServer } from "../support/model-server.ts";
import { runProgram } from "../support/run-program.ts";

const main = "examples/demo/main.ts";
const IMAGE = packagePath("examples/starter/zigzag.png");

test("with no model, the demo says whose replies it uses, and the bot catches both planted mistakes", async () => {
  const cwd = scratchFolder();
  const { stdout, stderr, code } = await runProgram([], { main, cwd });
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/come from a script.*model-labelled/s);
  expect(stdout).toMatch(/Corrected: ∠ABC = 65° → ∠ABC = 55°/);
  expect(stdout).toMatch(/∠CED = 130°\s+✅.*AB = 24 cm\s+✅/s);
  expect(readdirSync(join(cwd, "data/demo")).filter((name) => name.includes("figure"))).toHaveLength(2);
});

test("with a model, it takes the user's own image; without one, it says that one is needed", async () => {
  const model = await startModelServer({ script: ["Final Answer: 85°"] });
  onTestFinished(() => model.close());
  const env = { QWEN_BASE_URL: model.url, STRATEGY: "direct" };
  expect((await runProgram([IMAGE, "Find ∠BED."], { main, env })).stdout).toMatch(/your qwen models.*85°/s);
  expect(await runProgram([IMAGE], { main })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("needs a model"),
  });
});
