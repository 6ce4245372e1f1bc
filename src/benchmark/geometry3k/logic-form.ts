/** `Line(A, B)` has the head `Line` and two arguments. A point or a value such as `2(x+1)` is a head with none. */
export interface LogicForm {
  readonly head: string;
  readonly args: readonly LogicForm[];
}

const MAX_DEPTH = 12;
/** The comma in a last argument such as 1,200. */
const THOUSANDS = /(?<=,\s?)(\d{1,3}),(?=\d{3}(\.\d+)?\)?$)/;

function splitArguments(text: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    depth += "({".includes(character) ? 1 : ")}".includes(character) ? -1 : 0;
    if (depth < 0) break;
    if (character === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts;
}

/** Reads Geometry3K's notation. Brackets left open are closed, and whatever follows the last one is ignored. */
export function readLogicForm(text: string, depth = 0): LogicForm {
  const [, head, rest] = /^\s*([A-Za-z]{3,})\s*\((.*)$/s.exec(text) ?? [];
  if (!head || rest === undefined || /^(sqrt|sin|cos|tan)$/.test(head) || depth > MAX_DEPTH)
    return { head: text.trim(), args: [] };
  return {
    head: head.charAt(0).toUpperCase() + head.slice(1),
    args: splitArguments(head === "Equals" ? rest.replace(THOUSANDS, "$1") : rest).map((part) =>
      readLogicForm(part, depth + 1),
    ),
  };
}

export const formsIn = (form: LogicForm): LogicForm[] => [form, ...form.args.flatMap(formsIn)];
