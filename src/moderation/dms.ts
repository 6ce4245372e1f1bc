import pLimit from "p-limit";
import { isBlocked } from "./blocks.ts";
import type { Rulebook } from "./rulebook.ts";
import { servedServers } from "./served.ts";
import { rulesOf, type ServerRules } from "./server-rules.ts";

/** A user's roles in a server, or null when they are not a member. */
export type RolesIn = (serverId: string, userId: string) => Promise<readonly string[] | null>;

export interface Home {
  readonly serverId: string;
  readonly roleIds: readonly string[];
  readonly rules: ServerRules;
  readonly blocked: boolean;
}

/** The served servers that a user is a member of. */
export type HomesOf = (userId: string) => Promise<Home[]>;

/** Discord is asked about one server at a time, so past this many the answers are kept for a while. */
const MOST_ASKED_AFRESH = 5;
const KEPT_MS = 10 * 60_000;
const LOOKUPS_AT_ONCE = 16;

type Membership = Pick<Home, "serverId" | "roleIds">;

export function homeFinder(rulebook: Rulebook, rolesIn: RolesIn): HomesOf {
  const kept = new Map<string, Promise<Membership[]>>();

  async function lookUp(serverIds: readonly string[], userId: string): Promise<Membership[]> {
    const limit = pLimit(LOOKUPS_AT_ONCE);
    const found = serverIds.map(async (serverId) => {
      const roleIds = await limit(() => rolesIn(serverId, userId));
      return roleIds ? [{ serverId, roleIds }] : [];
    });
    return (await Promise.all(found)).flat();
  }

  function memberships(serverIds: readonly string[], userId: string): Promise<Membership[]> {
    if (serverIds.length <= MOST_ASKED_AFRESH) return lookUp(serverIds, userId);
    const known = kept.get(userId);
    if (known) return known;
    const finding = lookUp(serverIds, userId);
    kept.set(userId, finding);
    finding.then(
      () => setTimeout(() => kept.delete(userId), KEPT_MS).unref(),
      () => kept.delete(userId),
    );
    return finding;
  }

  return async (userId) => {
    const serverIds = (await servedServers(rulebook)).map(({ id }) => id);
    const found = (await memberships(serverIds, userId)).filter(({ serverId }) => serverIds.includes(serverId));
    return Promise.all(
      found.map(async (membership) => ({
        ...membership,
        rules: await rulesOf(rulebook, membership.serverId),
        blocked: await isBlocked(rulebook, membership.serverId, userId),
      })),
    );
  };
}
