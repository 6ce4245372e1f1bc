import {
  type APIGuildMember,
  RESTJSONErrorCodes as Code,
  type REST,
  type RESTGetAPICurrentUserGuildsResult,
  Routes,
} from "discord.js";
import type { RolesIn } from "../../moderation/dms.ts";
import { isOneOf } from "../rest.ts";

const PAGE = 200;

/** Asking about one member needs no privileged intent. */
export function rolesThrough(rest: REST): RolesIn {
  return async (serverId, userId) => (await memberOf(rest, serverId, userId))?.roles ?? null;
}

export async function botServers(rest: REST): Promise<string[]> {
  const ids: string[] = [];
  for (;;) {
    const query = new URLSearchParams({ limit: `${PAGE}`, after: ids.at(-1) ?? "0" });
    const page = (await rest.get(Routes.userGuilds(), { query })) as RESTGetAPICurrentUserGuildsResult;
    ids.push(...page.map(({ id }) => id));
    if (page.length < PAGE) return ids;
  }
}

export async function firstJoined(
  rest: REST,
  botId: string,
  serverIds: readonly string[],
): Promise<string | undefined> {
  const joins = await Promise.all(
    serverIds.map(async (id) => ({
      id,
      at: Date.parse((await memberOf(rest, id, botId))?.joined_at ?? "") || Date.now(),
    })),
  );
  return joins.toSorted((a, b) => a.at - b.at)[0]?.id;
}

async function memberOf(rest: REST, serverId: string, userId: string): Promise<APIGuildMember | undefined> {
  try {
    return (await rest.get(Routes.guildMember(serverId, userId))) as APIGuildMember;
  } catch (error) {
    if (isOneOf(error, Code.UnknownMember, Code.UnknownUser, Code.UnknownGuild, Code.MissingAccess)) return undefined;
    throw error;
  }
}
