import { readable, visible } from "./readable.ts";

/** Zero-width. It parts what a backslash cannot: Discord finds mentions and links without regard to escapes. */
const GAP = "\u200b";

/** A model's text for a Discord message: readable, with no formatting, mention or link of its own. */
export function discordText(modelText: string): string {
  return literalText(readable(modelText));
}

/** Text that Discord shows as it is, and that cannot close or open the Markdown around it. Not for code blocks. */
export function literalText(text: string): string {
  return visible(text)
    .replace(/[\\*_~|`]/g, "\\$&")
    .replace(/^([ \t]*)([#>]|[-+](?=[ #]))/gm, "$1\\$2")
    .replace(/^([ \t]*\d+)\.(?= )/gm, "$1\\.")
    .replace(/@(?=everyone|here|[!&]?\d)/gi, `@${GAP}`)
    .replace(/<(?=[@#/:]|[a-z]{1,12}:)/gi, `<${GAP}`)
    .replace(/\](?=\s?\()/g, `]${GAP}`)
    .replace(/:(?=\/\/|[\w+-]{1,32}:)/g, `:${GAP}`)
    .replace(/\b(discord(?:app)?)(?=\.(?:gg|com)\/)/gi, `$1${GAP}`);
}
