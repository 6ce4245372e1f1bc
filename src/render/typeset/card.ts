import { place } from "./box.ts";
import { drawText } from "./glyphs.ts";
import { type Line, setLines } from "./paragraphs.ts";
import { rasteriseCard, WIDTH } from "./raster.ts";
import type { Solution } from "./solution.ts";

const TEXT_SIZE = 43;
const ANSWER_SIZE = 52;
/** A taller picture is shown too small to be of use. */
const MAX_HEIGHT = 4096;
const MARGIN = 40;
const GUTTER = 76;
const LEADING = 16;
const STEP_GAP = 30;
const GREEN = "#137333";

export async function drawCard({ answer, steps }: Solution): Promise<Uint8Array | null> {
  const parts: string[] = [];
  let y = 0;
  if (answer.trim() !== "") {
    const lines = await setLines(asFormula(answer), { size: ANSWER_SIZE, width: WIDTH - 2 * MARGIN, bold: true });
    if (!lines) return null;
    const heading = stack(lines, MARGIN, MARGIN);
    y = heading.bottom + MARGIN - 6;
    parts.push(`<rect width="${WIDTH}" height="${y}" fill="#e8eefb"/>`, heading.svg);
  }
  y += MARGIN - STEP_GAP;

  for (const [index, { text, verified }] of steps.entries()) {
    const lines = await setLines(text, { size: TEXT_SIZE, width: WIDTH - 2 * MARGIN - GUTTER, bold: false });
    if (!lines || y > MAX_HEIGHT) return null;
    const [first] = lines;
    if (!first) continue;
    const top = y + STEP_GAP + 6;
    const step = stack(verified ? withTick(lines) : lines, MARGIN + GUTTER, top);
    parts.push(badge(index + 1, verified, top + first.ascent), step.svg);
    y = step.bottom;
  }

  const height = Math.ceil(y + MARGIN);
  if (height > MAX_HEIGHT || parts.length === 0) return null;
  return rasteriseCard(parts.join(""), height);
}

/** An answer taken out of its box is LaTeX with no delimiters. */
function asFormula(answer: string): string {
  const prose = answer.replace(/\\(?:text|mathrm) ?\{[^}]*\}|\\[a-zA-Z]+/g, "");
  return /\\[a-z]/.test(answer) && !/\$|\\[([]|[a-z]{2}/.test(prose) ? `\\(${answer}\\)` : answer;
}

function stack(lines: readonly Line[], left: number, top: number): { svg: string; bottom: number } {
  let bottom = top - LEADING;
  let svg = "";
  for (const line of lines) {
    const baseline = bottom + LEADING + line.ascent;
    svg += place(line, left + line.indent, baseline);
    bottom = baseline + line.descent;
  }
  return { svg, bottom };
}

/** The tick follows the last line. The right margin has room for it even when that line is full. */
function withTick(lines: readonly Line[]): Line[] {
  const tick = `<path d="M0 -15l9 11l17 -26" fill="none" stroke="${GREEN}" stroke-width="6" stroke-linejoin="round"/>`;
  return lines.map((line, index) => {
    if (index < lines.length - 1) return line;
    const x = Math.min(line.width + 18, WIDTH - MARGIN - GUTTER - line.indent - 34);
    return { ...line, svg: line.svg + place({ svg: tick }, x, 0) };
  });
}

function badge(number: number, verified: boolean, baseline: number): string {
  const digits = drawText(String(number), number < 10 ? 34 : 28, true);
  const [x, y] = [MARGIN + 27, baseline - 15];
  const label = digits ? place(digits, x - digits.width / 2, y + digits.ascent * 0.4) : "";
  return `<circle cx="${x}" cy="${y}" r="27" fill="${verified ? GREEN : "#5c6370"}"/><g fill="#fff">${label}</g>`;
}
