import { createHash } from "node:crypto";
import { type APIApplicationCommand, type REST, Routes } from "discord.js";
import type Keyv from "keyv";
import type { Command } from "./command.ts";

/** Registers the commands if they have changed, here or at Discord. Resolves to whether they had. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  commands: readonly Command[],
  memory: Keyv<string>,
): Promise<boolean> {
  const route = Routes.applicationCommands(applicationId);
  const body = commands.flatMap(({ definitions }) => definitions);
  // Discord fills in defaults, so its copy cannot be compared with ours; but each edit gives a command a new version.
  const digest = (registered: unknown): string => {
    const versions = (registered as APIApplicationCommand[]).map(({ id, version }) => `${id}/${version}`).sort();
    return createHash("sha256")
      .update(JSON.stringify([body, versions]))
      .digest("hex");
  };
  const known = await memory.get(applicationId);
  if (known !== undefined && known === digest(await rest.get(route))) return false;
  await memory.set(applicationId, digest(await rest.put(route, { body })));
  return true;
}
