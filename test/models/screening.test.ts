import { expect, test } from "vitest";
import { openCatalog, serve } from "../support/model-catalog.ts";
import { asImage, plain } from "../support/model-pictures.ts";

const [red, blue] = await Promise.all([asImage(plain("red")), asImage(plain("blue"))]);

test.for([
  ["Find x.", [blue], []],
  ["rude", [], ["harassment"]],
  ["rude", [blue, red], ["harassment", "violence"]],
] as const)("the text and every image are screened (%#)", async ([text, images, categories]) => {
  const server = await serve({
    moderate: (post) => [
      ...(post.text === "rude" ? ["harassment"] : []),
      ...(post.images[0]?.bytes.equals(red.bytes) ? ["violence"] : []),
    ],
  });
  const { screen } = openCatalog({ OPENAI_BASE_URL: server.url });
  expect(await screen?.({ text, images })).toEqual({ flagged: categories.length > 0, categories });
});

test("there is no screen without the openai models", () => {
  expect(openCatalog({ QWEN_BASE_URL: "127.0.0.1:8000" }).screen).toBeUndefined();
});
