import { FILLERS, type Reader } from "./reader.ts";
import { SLOTS, type Slot } from "./slots.ts";
import type { Args } from "./syntax.ts";
import { spelling } from "./tokens.ts";

type Element =
  { readonly words: readonly string[] } | { readonly slot: keyof Args } | { readonly optional: readonly Element[] };

/**
 * A way to write something: `{P} is the midpoint|middle of {AB} [at {Q}]`. Braces hold a slot, bars separate
 * alternatives, and square brackets hold what may be left out. Fillers such as "is" and "the" are ignored.
 */
export interface Form {
  readonly text: string;
  readonly elements: readonly Element[];
  /** For each required word, its alternatives. */
  readonly keywords: readonly (readonly string[])[];
}

export interface Match {
  readonly args: Partial<Args>;
  /** What was typed in each slot. */
  readonly typed: Readonly<Record<string, string>>;
}

function elementsOf(text: string): Element[] {
  return (text.match(/\[[^\]]+\]|[^\s[]+/g) ?? []).flatMap((part): Element[] => {
    if (part.startsWith("[")) return [{ optional: elementsOf(part.slice(1, -1)) }];
    if (part.startsWith("{")) return [{ slot: part.slice(1, -1) as keyof Args }];
    return FILLERS.has(spelling(part))
      ? []
      : [{ words: part.split("|").map((word) => spelling(word.replace("-", "") || word)) }];
  });
}

export function compileForm(text: string): Form {
  const elements = elementsOf(text);
  return { text, elements, keywords: elements.flatMap((element) => ("words" in element ? [element.words] : [])) };
}

/** Every word of a form, required or not. */
export function wordsOf(elements: readonly Element[]): string[] {
  return elements.flatMap((part) => ("words" in part ? part.words : "optional" in part ? wordsOf(part.optional) : []));
}

function readSlot(reader: Reader, slot: Slot<unknown>): unknown {
  const bare = reader.attempt(() => slot.read(reader));
  if (bare !== null || !reader.take("(", "{")) return bare;
  const inside = slot.read(reader);
  return reader.take(")", "}") ? inside : null;
}

function matchElements(reader: Reader, elements: readonly Element[]): Match | null {
  const args: Record<string, unknown> = {};
  const typed: Record<string, string> = {};
  for (const element of elements) {
    if ("optional" in element) {
      const inner = reader.attempt(() => matchElements(reader, element.optional));
      Object.assign(args, inner?.args);
      Object.assign(typed, inner?.typed);
    } else if ("words" in element) {
      if (reader.afterFillers(() => reader.take(...element.words)) === null) return null;
    } else {
      if (element.slot.startsWith("value")) while (reader.take("of", "is", "="));
      let from = reader.at;
      const value = reader.afterFillers(() => {
        from = reader.at;
        return readSlot(reader, SLOTS[element.slot]);
      });
      if (value === null) return null;
      args[element.slot] = value;
      typed[element.slot] = reader.textFrom(from);
    }
  }
  return { args, typed };
}

/** Reads the form at the reader's place, leaving the reader where it was if it does not match. */
export function matchForm(reader: Reader, form: Form): Match | null {
  return reader.attempt(() => matchElements(reader, form.elements));
}

/** Writes a form out with its first alternatives. An optional part is kept only if it has a slot, and that is filled. */
export function fillForm(text: string, args: Partial<Args>): string {
  return text
    .replace("{points} is", (args.points?.length ?? 1) > 1 ? "{points} are" : "$&")
    .replace(/ ?\[([^\]]+)\]/g, (whole, inside: string) => {
      const slot = /\{(\w+)\}/.exec(inside)?.[1];
      return slot && slot in args ? whole.replace(/[[\]]/g, "") : "";
    })
    .replace(/\|\S+/g, "")
    .replace(/\{(\w+)\}/g, (_, name: keyof Args) => (SLOTS[name] as Slot<unknown>).print(args[name]))
    .replace(/\( (.*?) \)/g, "($1)")
    .trim();
}

/** The form filled with sample names. */
export function exampleOf(text: string): string {
  const names = [...text.matchAll(/\{(\w+)\}/g)].map((match) => match[1] as keyof Args);
  return fillForm(text, Object.fromEntries(names.map((name) => [name, SLOTS[name].example])));
}
