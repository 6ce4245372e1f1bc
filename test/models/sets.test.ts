import { expect, test } from "vitest";
import { openCatalog } from "../support/model-catalog.ts";

const url = "http://127.0.0.1:8000/v1";
const OPENAI = { OPENAI_API_KEY: "sk-test" };

test("a role that moves to another endpoint leaves the set's model behind", () => {
  const config = { sets: { mixed: { endpoint: "OpenAI", model: ["a", "b"], vqa: { endpoint: "qwen" } } } };
  expect(openCatalog({ ...OPENAI, QWEN_BASE_URL: url, QWEN_MODEL: "q" }, { config }).sources("mixed")).toMatchObject({
    planner: { url: "https://api.openai.com/v1", models: ["a", "b"] },
    vqa: { url, models: ["q"] },
  });
});

test.for([
  [{ QWEN_BASE_URL: url, QWEN_API_KEY: "sk-test" }, {}],
  [{ EMBEDDINGS_BASE_URL: url, EMBEDDINGS_API_KEY: "sk-test" }, {}],
  [{}, { endpoints: { gpu: { url, keyEnv: "OPENAI_API_KEY" } } }],
  [{ COPY: "sk-test" }, { endpoints: { gpu: { url, keyEnv: "COPY" } } }],
] as const)("settings that would send the OpenAI key elsewhere are refused: %j %j", ([env, config]) => {
  expect(() => openCatalog({ ...OPENAI, ...env }, { config })).toThrow("would be sent the OpenAI key");
});

test("two servers of one's own may share a key", () => {
  const openai = { OPENAI_BASE_URL: "127.0.0.1:8001", OPENAI_API_KEY: "EMPTY" };
  expect(openCatalog({ ...openai, QWEN_BASE_URL: url, QWEN_API_KEY: "EMPTY" }).names).toEqual(["openai", "qwen"]);
});

test.for([
  [{ endpoints: { qwen: { url } } }, "endpoints.qwen: that name is built in"],
  [{ sets: { openai: { endpoint: "openai" } } }, "sets.openai: that name is built in"],
  [{ endpoints: { gpu: { url, keyEnv: "UNSET" } } }, "set UNSET in .env"],
  [{ sets: { s: { vqa: { endpoint: "openai" } } } }, 'give the set, or its planner, an "endpoint"'],
  [{ sets: { s: { endpoint: "gpu" } } }, 'no endpoint named "gpu"; there is openai'],
  [{ sets: { s: { endpoint: "qwen" } } }, "set QWEN_BASE_URL"],
] as const)("%j is refused, naming the place", ([config, message]) => {
  expect(() => openCatalog(OPENAI, { config })).toThrow(message);
});
