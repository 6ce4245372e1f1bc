import fc from "fast-check";
import { expect, test } from "vitest";
import { discordText, literalText } from "../../../src/render/text/discord-text.ts";
import { readable } from "../../../src/render/text/readable.ts";
import { splitMessage } from "../../../src/render/text/split.ts";
import { realReplies } from "../../support/replies.ts";
import { needShared } from "../../support/shared.ts";

const ESCAPE = /\\([^\w\s]|_)/g;
const shown = (message: string) => message.replace(ESCAPE, "$1").replaceAll("\u200b", "");
const markup = (message: string) =>
  message.replace(ESCAPE, "x").match(/[\\*_~|`]|^ *(?:[#>]|-[ #]|\d+\. )|\]\(|<[@#]|@everyone|@here|:\/\//gm);

test("products, subscripts and LaTeX read as mathematics, not as Markdown", () => {
  expect(discordText("2*3*4 = a_1 + b_n + \\(\\frac{\\sqrt{3}}{2}\\), AB || CD")).toBe(
    "2\\*3\\*4 = a₁ + b\\_n + √3/2, AB \\|\\| CD",
  );
});

test("a ratio does not turn into an emoji", () => {
  expect(discordText("1:100:3")).not.toContain(":100:");
});

test.each([
  "@everyone @here",
  "<@123> <@!123> <@&456> <#789>",
  "[free](https://example.com)",
  "# big\n-# small\n> quote\n>>> all\n- item\n1. one",
  "||spoiler|| ~~struck~~ __under__ ```code",
  "ends in \\",
  "\\*already\\*",
  "<t:1:R> </solve:1> <:a:1>",
])("%j stays text", (text) => {
  expect(markup(literalText(text))).toBeNull();
  expect(shown(literalText(text))).toBe(text);
});

test("a mention cannot be assembled out of LaTeX, Markdown or control characters", () => {
  for (const text of ["@\\text{every}one", "@**everyone**", "@every\u0000one", "$<@{123}>$"]) {
    expect(markup(discordText(text))).toBeNull();
  }
});

test("any mixture of markup is shown as it was typed", () => {
  const pieces = fc.array(fc.constantFrom(..."\\*_~|`#>-[]()<@:/ \n1.a", "everyone", "https://"), { maxLength: 30 });
  fc.assert(
    fc.property(pieces, (typed) => {
      const escaped = literalText(typed.join(""));
      expect([markup(escaped), shown(escaped)]).toEqual([null, typed.join("")]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("every real reply goes out with no raw LaTeX, no live Markdown and within the limit", (context) => {
  needShared(context);
  const replies = realReplies();
  const faults = replies.flatMap(({ model, id, response }) => {
    const messages = splitMessage([discordText(response)]);
    const text = messages.map(shown).join("\n");
    const found = [
      /\\|[_^]\{|\$(?!\d)|\*\*|^#|\b(?:frac|sqrt\{|circ|boxed|cdot|mathrm)\b/m.exec(text)?.[0],
      ...messages.map((message) => (message.length > 2000 ? "too long" : markup(message)?.[0])),
      text.replace(/\s/g, "") === readable(response).replace(/\s/g, "") ? undefined : "text lost",
    ];
    return found.filter(Boolean).map((fault) => `${model} ${id}: ${fault}`);
  });
  expect(replies).toHaveLength(1575);
  expect(faults).toEqual([]);
}, 60_000);
