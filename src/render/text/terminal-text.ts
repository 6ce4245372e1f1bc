import { stripVTControlCharacters } from "node:util";
import { readable, restoreCommands, visible } from "./readable.ts";

/** A model's text for a terminal: readable, and unable to move the cursor, set colours or retitle the window. */
export function terminalText(modelText: string): string {
  return readable(stripVTControlCharacters(restoreCommands(modelText)));
}

/** As `terminalText`, for a name or a path, whose backslashes and underscores are no mathematics. */
export function terminalLiteral(text: string): string {
  return visible(stripVTControlCharacters(text));
}
