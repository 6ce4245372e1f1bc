import type { Message } from "discord.js";
import { type Admitted, admit, type Draft } from "../questions/admit.ts";
import type { Desk } from "../questions/desk.ts";
import { canHoldThread, grantedIn, requirePermissions } from "./permissions.ts";

/** Admits a question whose thread and reply go to this message. */
export function admitMessage(
  desk: Desk,
  message: Message,
  draft: Omit<Draft, "id" | "destination">,
): Promise<Admitted | undefined> {
  const { id, channel } = message;
  requirePermissions(channel, grantedIn(message));
  return admit(desk, {
    ...draft,
    id,
    destination: { kind: "message", messageId: id, threadable: canHoldThread(channel) },
  });
}
