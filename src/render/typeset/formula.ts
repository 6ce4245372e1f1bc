import { createRequire } from "node:module";
import { place, type Word } from "./box.ts";
import { drawText } from "./glyphs.ts";

/** The little of MathJax that is used here; its package has no types. */
interface MathJax {
  init(configuration: object): Promise<MathJax>;
  tex2svgPromise(tex: string, options: { display: boolean }): Promise<unknown>;
  texReset(): void;
  readonly startup: { readonly adaptor: { outerHTML(node: unknown): string } };
}

export interface FormulaPiece extends Word {
  /** It starts with = or its like, the best place to break a formula. */
  readonly relation: boolean;
}

const EXTENSIONS = ["ams", "configmacros", "textmacros", "cancel", "boldsymbol"];
const MACROS = {
  degree: "^\\circ",
  perpendicular: "\\perp",
  parallelogram: "\\text{▱}",
  arc: "\\overparen",
  overarc: "\\overparen",
  wideparen: "\\overparen",
  bm: "\\boldsymbol",
  boxed: ["#1", 1],
  tag: ["\\quad\\text{(#1)}", 1],
};
/** A definition would outlive its formula and change other students' solutions. The rest draw outside their own box. */
const FORBIDDEN =
  /\\(?:[gex]?def|let|(?:re)?new(?:command|environment)|Declare\w+|label|mmlToken|[lr]lap|smash|raise|lower|move\w+|m?kern|[hm]skip|[rR]ule)(?![a-zA-Z])/;
const PIECE =
  /(?:<mjx-break size="(\d)"[^>]*>[^<]*<\/mjx-break>)?<svg [^>]*?viewBox="([^"]+)"[^>]*>(.*?)<\/svg>(?=<mjx-break|<\/mjx-container>)/gs;
/** What a break's size means, in ems. Relations have size 4. */
const SPACES = [0, 0.111, 0.167, 0.222, 0.278, 0.333];
const UNITS_PER_EM = 1000;

let loading: Promise<MathJax> | undefined;

function load(): Promise<MathJax> {
  const mathJax: MathJax = createRequire(import.meta.url)("mathjax");
  return mathJax.init({
    loader: { load: ["input/tex-base", ...EXTENSIONS.map((name) => `[tex]/${name}`), "output/svg"] },
    tex: {
      packages: ["base", ...EXTENSIONS],
      macros: MACROS,
      // By default, bad TeX is drawn as an error message.
      formatError: (_: unknown, error: unknown) => {
        throw error;
      },
    },
    svg: { fontCache: "none" },
  });
}

/** A formula in the pieces between which a line may break, or null if it is not good TeX. */
export async function drawFormula(tex: string, size: number): Promise<FormulaPiece[] | null> {
  if (FORBIDDEN.test(tex)) return null;
  loading ??= load();
  const mathJax = await loading;
  mathJax.texReset();
  const node = await mathJax.tex2svgPromise(`\\displaystyle ${mended(tex)}`, { display: false }).catch(() => null);
  if (node === null) return null;
  const markup = mathJax.startup.adaptor.outerHTML(node).replace(/ data-[\w-]+="[^"]*"/g, "");
  const pieces: FormulaPiece[] = [];
  for (const [, space = "0", viewBox = "", body = ""] of markup.matchAll(PIECE)) {
    const [left = 0, top = 0, width = 0, height = 0] = viewBox.split(" ").map(Number);
    const outlines = withOutlines(body);
    if (outlines === null) return null;
    const scale = size / UNITS_PER_EM;
    pieces.push({
      svg: place({ svg: outlines }, -left * scale, 0, scale),
      width: width * scale,
      ascent: -top * scale,
      descent: (height + top) * scale,
      gap: (SPACES[Number(space)] ?? 0) * size,
      relation: space === "4",
    });
  }
  return pieces.length > 0 ? pieces : null;
}

/** What models write that TeX would misread. A bare % drops the rest of the line. */
function mended(tex: string): string {
  return tex
    .replace(/(?<!\\)%/g, "\\%")
    .replace(/\\(angle|triangle|circ|odot)(?=[A-Z])/g, "\\$1 ")
    .replace(/\\overset\{\\frown\}/g, "\\overparen")
    .replace(/√(?:(\d+(?:\.\d+)?)|(?=\{))/g, (_, digits?: string) => (digits ? `\\sqrt{${digits}}` : "\\sqrt"));
}

/** MathJax leaves characters that its font lacks, such as Chinese, to a system font that may not exist. */
function withOutlines(svg: string): string | null {
  let complete = true;
  const outlined = svg.replace(/<text ([^>]*)>([^<]*)<\/text>/g, (_, attributes: string, text: string) => {
    const box = text.includes("&") ? null : drawText(text, UNITS_PER_EM * 0.88);
    complete &&= box !== null;
    return `<g ${/transform="[^"]*"/.exec(attributes)?.[0] ?? ""}>${box?.svg}</g>`;
  });
  return complete ? outlined : null;
}
