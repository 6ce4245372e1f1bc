const OPERATOR = /[-+−=≈≠<>≤≥×·÷/*^±∥⊥≅∼⇒→∪∈\\]/;
const GRAPHEMES = new Intl.Segmenter("en", { granularity: "grapheme" });

/**
 * Packs blocks, a line apart, into as few messages as keep each block whole. Only a block longer than a message is cut,
 * and a formula only if it alone is longer than one. The limit is in UTF-16 units, which Discord never counts more of.
 */
export function splitMessage(blocks: readonly string[], limit = 2000): string[] {
  if (limit < 2) throw new RangeError("A message must hold at least 2 characters.");
  const messages: string[] = [];
  let current = "";
  for (const piece of blocks.flatMap((block) => cutBlock(block, limit))) {
    if (current !== "" && current.length + 1 + piece.length <= limit) {
      current += `\n${piece}`;
    } else {
      messages.push(current);
      current = piece;
    }
  }
  return [...messages, current].filter((message) => message.trim() !== "");
}

/** The text, or as much of it as fits before an ellipsis. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  if (limit < 1) return "";
  const room = limit - 1;
  const gap = gaps(text, room).findLast(({ at, rank }) => at >= room * 0.7 && rank > 0);
  return `${text.slice(0, gap?.at ?? characterEnd(text, room)).trimEnd()}…`;
}

function cutBlock(block: string, limit: number): string[] {
  const pieces: string[] = [];
  let rest = block;
  while (rest.length > limit) {
    const at = bestCut(rest, limit);
    pieces.push(rest.slice(0, at).trimEnd());
    rest = rest.slice(at).trimStart();
    // At the start of a message, these would become a heading, a quotation or a list.
    if (limit > 4 && !/\n\s*$/.test(block.slice(0, block.length - rest.length).slice(-80))) {
      rest = rest.replace(/^(?:[#>]|[-+](?=[ #]))/, "\\$&");
    }
  }
  return [...pieces, rest];
}

function bestCut(text: string, limit: number): number {
  const found = gaps(text, limit);
  for (const [rank, from] of [
    [3, 0.3],
    [2, 0.5],
    [1, 0],
    [0, 0.5],
  ] as const) {
    const gap = found.findLast((candidate) => candidate.rank >= rank && candidate.at > limit * from);
    if (gap) return gap.at;
  }
  return characterEnd(text, limit) || (/^[\ud800-\udbff]/.test(text) ? 2 : 1);
}

/** Places to cut, ranked: 3 a line's end, 2 a sentence's, 1 between words, 0 a space inside a formula. */
function gaps(text: string, limit: number): { at: number; rank: number }[] {
  const found: { at: number; rank: number }[] = [];
  let depth = 0;
  for (let at = 1; at <= limit; at++) {
    const [before = "", char = "", after = ""] = [text[at - 1], text[at], text[at + 1]];
    if ("([".includes(before)) depth++;
    else if (")]".includes(before)) depth = Math.max(0, depth - 1);
    if (char === "\n") {
      depth = 0;
      found.push({ at, rank: 3 });
    } else if (char === " " && before !== "\\") {
      const beforeUnit = /\d/.test(before) && /^ (?:[cmk]?m\b|\d|π)/.test(text.slice(at, at + 4));
      const inFormula = depth > 0 || OPERATOR.test(before) || OPERATOR.test(after) || beforeUnit;
      found.push({ at, rank: inFormula ? 0 : /[.!?;]/.test(before) ? 2 : 1 });
    } else if (depth === 0 && /[。！？；，]/.test(before)) {
      found.push({ at, rank: before === "，" ? 1 : 2 });
    }
  }
  return found;
}

/** The last place at or before `limit` that is inside neither a character nor an escape. */
function characterEnd(text: string, limit: number): number {
  const whole = GRAPHEMES.segment(text.slice(0, limit + 2)).containing(limit)?.index ?? limit;
  // One character can carry more combining marks than a message holds.
  const end = whole > 0 ? whole : /[\udc00-\udfff]/.test(text[limit] ?? "") ? limit - 1 : limit;
  let backslashes = 0;
  while (text[end - 1 - backslashes] === "\\") backslashes++;
  return end - (backslashes % 2);
}
