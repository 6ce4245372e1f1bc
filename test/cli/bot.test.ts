import { expect, test } from "vitest";
import { runProgram } from "../support/run-program.ts";

test("with no settings and no terminal, start says what is missing", async () => {
  const { code, stderr } = await runProgram(["start"]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/DISCORD_TOKEN.*OPENAI_API_KEY.*setup/s)]);
});
