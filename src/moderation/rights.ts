import type { Member } from "../questions/policy.ts";
import { Refusal } from "../questions/refusal.ts";
import type { Rulebook } from "./rulebook.ts";
import { requireServed } from "./served.ts";
import { rulesOf } from "./server-rules.ts";

const ADMINISTRATOR = 1n << 3n;
const MANAGE_SERVER = 1n << 5n;

export function managesServer({ serverId, permissions }: Member): boolean {
  return serverId !== null && (permissions & (ADMINISTRATOR | MANAGE_SERVER)) !== 0n;
}

export async function isModerator(rulebook: Rulebook, member: Member): Promise<boolean> {
  if (member.serverId === null) return false;
  if (managesServer(member)) return true;
  const { moderatorRole } = await rulesOf(rulebook, member.serverId);
  return moderatorRole !== null && member.roleIds.includes(moderatorRole);
}

/** Resolves to the id of the server that the member moderates: the only one whose data they may reach. */
export async function requireModerator(rulebook: Rulebook, member: Member): Promise<string> {
  if (member.serverId === null || !(await isModerator(rulebook, member))) {
    throw new Refusal(
      "That is for moderators: members with **Manage Server**, or with this server's moderator role. `/privacy export` gives you your own questions.",
    );
  }
  await requireServed(rulebook, member.serverId);
  return member.serverId;
}
