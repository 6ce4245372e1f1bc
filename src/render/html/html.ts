const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** Markup that is safe to put in a page. The class is not exported, so `html` is the only way to make one. */
class Markup {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}
export type Html = Markup;

/** `null`, `undefined` and `false` give nothing, so that `${shown && html`…`}` works. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

/** A template tag that escapes every value that is not itself `Html`. Put quotes around a value in an attribute. */
export function html(strings: TemplateStringsArray, ...values: Content[]): Html {
  return new Markup(strings.map((text, index) => text + render(values[index])).join(""));
}

function render(content: Content): string {
  if (content === null || content === undefined || content === false) return "";
  if (content instanceof Markup) return content.toString();
  if (typeof content === "object") return content.map(render).join("");
  return String(content).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function dataUrl(mediaType: string, bytes: Uint8Array | string): string {
  return `data:${mediaType};base64,${Buffer.from(bytes).toString("base64")}`;
}
