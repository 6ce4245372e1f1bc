import { accountRoutes } from "./account.ts";
import { channelRoutes } from "./channels.ts";
import { interactionRoutes } from "./interactions.ts";
import { messageRoutes } from "./messages.ts";
import type { Route } from "./route.ts";

const ROUTES = { ...messageRoutes, ...interactionRoutes, ...channelRoutes, ...accountRoutes };

/** `download` is a request to the attachment CDN. */
export type RouteName = keyof typeof ROUTES | "download";

export interface Match {
  name: RouteName;
  route: Route;
  params: Record<string, string | undefined>;
  needsBotToken: boolean;
}

const PATTERNS = Object.entries(ROUTES).map(([name, route]) => ({
  name: name as RouteName,
  route,
  needsBotToken: !(name in interactionRoutes),
  pattern: new RegExp(
    `^/api/v10${route.path.replace(/\{(\w+)\}/g, (_, key: string) => `(?<${key}>${key.endsWith("_id") ? "\\d+" : "[^/]+"})`)}$`,
  ),
}));

export function matchRoute(method: string, path: string): Match | undefined {
  for (const { pattern, ...entry } of PATTERNS) {
    const found = entry.route.method === method ? pattern.exec(path) : null;
    if (found) return { ...entry, params: found.groups ?? {} };
  }
  return undefined;
}
