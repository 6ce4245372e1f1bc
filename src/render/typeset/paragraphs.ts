import { splitFormulas } from "../../math/formulas.ts";
import { texToUnicode } from "../../math/tex.ts";
import { restoreCommands, visible, withoutMarkdown } from "../text/readable.ts";
import { join, scaled, type Word } from "./box.ts";
import { drawFormula, type FormulaPiece } from "./formula.ts";
import { drawText } from "./glyphs.ts";

export interface Style {
  readonly size: number;
  readonly width: number;
  readonly bold: boolean;
}

export interface Line extends Word {
  readonly indent: number;
}

/** The mathematics font is smaller than the text font at one size. */
const MATH_SCALE = 1.16;
/** Smaller than this, a formula cannot be read on a phone. */
const MIN_SHRINK = 0.68;
/** Private characters that stand for formulas while the prose around them is read. */
const FIRST_MARK = 0xe100;
const MARK = /[\ue100-\uf8ff]/;
/** A line may break at a space, around a formula and between Chinese characters, but not before punctuation. */
const TOKEN = /( ?)([\ue100-\uf8ff]|\p{sc=Han}|[^\s\p{sc=Han}\ue100-\uf8ff]+)/gu;
const CLOSING = /^[.,;:!?)\]，。；：！？）、]/;
const OPENING = /[([（]$/;

/** Prose and formulas, broken into lines. Null if any of it cannot be drawn well. */
export async function setLines(text: string, style: Style): Promise<Line[] | null> {
  const formulas: string[] = [];
  const mark = (tex: string): string => String.fromCharCode(FIRST_MARK + formulas.push(tex) - 1);
  const marked = splitFormulas(visible(restoreCommands(text)).replace(/\p{Co}/gu, "")).map(({ kind, source }) => {
    if (kind === "text") return texToUnicode(source, false);
    if (source.trim() === "") return "";
    return kind === "inline" ? mark(source) : `\n${rows(source).map(mark).join("\n")}\n`;
  });

  const lines: Line[] = [];
  for (const paragraph of withoutMarkdown(marked.join("")).split("\n").filter(Boolean)) {
    const displayed = new RegExp(`^${MARK.source}[.,;。，]?$`).test(paragraph);
    const hanging = displayed || paragraph.startsWith("• ") ? style.size * 0.9 : 0;
    const words = await drawWords(paragraph, formulas, { ...style, width: style.width - hanging });
    const broken = words && breakLines(words, style.width, hanging);
    if (!broken) return null;
    lines.push(...broken);
  }
  return lines;
}

/** An aligned block is too wide for a phone, so each of its rows is set as a formula of its own. */
function rows(tex: string): string[] {
  const body =
    /^\s*\\begin\{(align|aligned|gather|gathered|equation|split)\*?\}(.*)\\end\{\1\*?\}\s*$/s.exec(tex)?.[2] ?? tex;
  if (body.includes("\\begin")) return [body];
  return body
    .split(/\\\\(?:\[\w{1,6}\])?/)
    .map((row) => row.replace(/(?<!\\)&/g, " "))
    .filter((row) => row.trim() !== "");
}

async function drawWords(paragraph: string, formulas: readonly string[], style: Style): Promise<Word[] | null> {
  const words: Word[] = [];
  let previous = "";
  for (const [, space, token = ""] of paragraph.matchAll(TOKEN)) {
    const tex = MARK.test(token) ? formulas[token.charCodeAt(0) - FIRST_MARK] : undefined;
    const drawn = tex === undefined ? textWords(token, style) : await formulaWords(tex, style);
    const [first, ...rest] = drawn ?? [];
    if (!first) return null;
    const spaced = { ...first, gap: space ? style.size * 0.32 : 0 };
    const attached =
      !space && (CLOSING.test(token) || OPENING.test(previous) || !/\p{sc=Han}|[，。；：、]$/u.test(previous + token));
    const held = attached ? words.pop() : undefined;
    words.push(held ? join([held, spaced]) : spaced, ...rest);
    previous = token;
  }
  return words;
}

function textWords(token: string, { size, width, bold }: Style): Word[] | null {
  const whole = drawText(token, size, bold);
  if (whole === null || whole.width <= width) return whole && [{ ...whole, gap: 0 }];
  // Arithmetic typed without spaces is one long word.
  const parts = token.split(/(?=[=≈+])|(?<=[，；,])/).map((part) => drawText(part, size, bold));
  return parts.flatMap((part) => (part ? [{ ...part, gap: 0 }] : []));
}

/** Keeps what lies between two relations on one line wherever it fits. */
async function formulaWords(tex: string, { size, width }: Style): Promise<Word[] | null> {
  const pieces = await drawFormula(tex, size * MATH_SCALE);
  if (!pieces) return null;
  if (join(pieces).width <= width / 2) return [join(pieces)];
  const sides: FormulaPiece[][] = [];
  for (const piece of pieces) {
    if (piece.relation || sides.length === 0) sides.push([]);
    sides.at(-1)?.push(piece);
  }
  return sides.flatMap((side) => (join(side).width <= width ? [join(side)] : atOperators(side)));
}

/** MathJax also offers breaks where there is no space, as before a degree sign. */
function atOperators(pieces: readonly Word[]): Word[] {
  const words: Word[] = [];
  for (const piece of pieces) {
    const held = piece.gap === 0 ? words.pop() : undefined;
    words.push(held ? join([held, piece]) : piece);
  }
  return words;
}

function breakLines(words: readonly Word[], width: number, hanging: number): Line[] | null {
  const lines: Line[] = [];
  for (const natural of words) {
    const indent = lines.length === 0 ? 0 : hanging;
    const shrink = Math.min(1, (width - indent) / natural.width);
    if (shrink < MIN_SHRINK) return null;
    const word = shrink < 1 ? scaled(natural, shrink) : natural;
    const line = lines.at(-1);
    if (line && line.indent + line.width + word.gap + word.width <= width) {
      lines[lines.length - 1] = { ...join([line, word]), indent: line.indent };
    } else {
      lines.push({ ...word, indent });
    }
  }
  return lines;
}
