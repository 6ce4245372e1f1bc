import type { Token } from "./tokens.ts";

/** Words that carry no meaning in a form, and may be present or absent anywhere. */
export const FILLERS: ReadonlySet<string> = new Set(
  "is are the a an of to with by lie lies lying point be let that also both located each other given if we".split(" "),
);

/** A place in a line's tokens. It remembers how far any attempt got, which is where an error points. */
export class Reader {
  readonly tokens: readonly Token[];
  at = 0;
  furthest = 0;
  depth = 0;
  /** Lines that what was read takes for granted: `square ABCD` says that ABCD is a square. */
  readonly implied: string[] = [];
  /** Unclosed brackets can make backtracking exponential. No real line comes near this. */
  private attemptsLeft = 50_000;
  private readonly words: ReadonlySet<string>;

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens;
    this.words = new Set(tokens.map((token) => token.text));
  }

  /** Whether the line has a word from each group: a quick way to rule most forms out. */
  mentions(groups: readonly (readonly string[])[]): boolean {
    return groups.every((group) => group.some((word) => this.words.has(word)));
  }

  peek(ahead = 0): Token | undefined {
    return this.tokens[this.at + ahead];
  }

  sees(text: string, ahead = 0): boolean {
    const token = this.peek(ahead);
    return token?.text === text && token.type !== "points";
  }

  advance(): void {
    this.furthest = Math.max(this.furthest, ++this.at);
  }

  /** Consumes the next token if it is one of these words. */
  take(...words: readonly string[]): string | null {
    const token = this.peek();
    if (!token || token.type === "points" || !words.includes(token.text)) return null;
    this.advance();
    return token.text;
  }

  takeType(type: Token["type"]): string | null {
    const token = this.peek();
    if (token?.type !== type) return null;
    this.advance();
    return token.text;
  }

  skipFiller(): boolean {
    if (!FILLERS.has(this.peek()?.text ?? "")) return false;
    this.advance();
    return true;
  }

  /** Runs `read`, and goes back to where it began if that gives null. */
  attempt<T>(read: () => T | null): T | null {
    const [at, implied] = [this.at, this.implied.length];
    const result = this.attemptsLeft-- > 0 ? read() : null;
    if (result === null) {
      this.at = at;
      this.implied.length = implied;
    }
    return result;
  }

  /** Like `attempt`, but tries again after each filler. A filler may itself be the thing read: `a ∥ b`. */
  afterFillers<T>(read: () => T | null): T | null {
    return this.attempt(() => {
      do {
        const result = this.attempt(read);
        if (result !== null) return result;
      } while (this.skipFiller());
      return null;
    });
  }

  /** Items separated by commas or "and". */
  list<T>(read: () => T | null): T[] | null {
    const items: T[] = [];
    for (;;) {
      const item = this.attempt(() => {
        if (items.length > 0) {
          this.take(",");
          this.take("and");
        }
        return read();
      });
      if (item === null) return items.length > 0 ? items : null;
      items.push(item);
    }
  }

  atBreak(): boolean {
    const token = this.peek();
    return !token || (token.type === "word" && [",", ";", ".", "and", "find", "where"].includes(token.text));
  }

  /** What was typed, from a token up to here. */
  textFrom(at: number): string {
    return this.tokens
      .slice(at, this.at)
      .map((token, i, all) => (token.start === all[i - 1]?.end ? "" : " ") + token.text)
      .join("")
      .trim();
  }
}
