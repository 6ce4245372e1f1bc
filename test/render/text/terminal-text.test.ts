import { expect, test } from "vitest";
import { terminalLiteral, terminalText } from "../../../src/render/text/terminal-text.ts";

test("drops colours, cursor moves, titles and stray controls, and keeps the mathematics", () => {
  expect(terminalText("\u001b[31m$\\angle A$\u001b[2J \u001b]0;title\u0007= 4\b0°\u009b")).toBe("∠A = 40°");
});

test("leaves a path as it is", () => {
  expect(terminalLiteral("C:\\pi\\a_1.png\u001b[0m")).toBe("C:\\pi\\a_1.png");
});
