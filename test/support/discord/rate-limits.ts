import type { Clock } from "./clock.ts";
import type { Match, RouteName } from "./routes/table.ts";
import type { Json } from "./wire.ts";

export interface Answer {
  status: number;
  headers?: Record<string, string>;
  body?: unknown;
}

interface Rule {
  limit: number;
  windowMs: number;
}

const GLOBAL: Rule = { limit: 50, windowMs: 1_000 };
const PER_CHANNEL: Partial<Record<RouteName, Rule>> = {
  createMessage: { limit: 5, windowMs: 5_000 },
  editMessage: { limit: 5, windowMs: 5_000 },
};
const RENAMES: Rule = { limit: 2, windowMs: 600_000 };

export function tooManyRequests(retryAfterMs: number, scope: "user" | "global" | "shared"): Answer {
  const global = scope === "global";
  return {
    status: 429,
    headers: {
      // The body is exact; the header, which discord.js reads, is in whole seconds.
      "retry-after": String(Math.ceil(retryAfterMs / 1000)),
      "x-ratelimit-scope": scope,
      ...(global && { "x-ratelimit-global": "true" }),
    },
    body: { message: "You are being rate limited.", retry_after: retryAfterMs / 1000, global },
  };
}

/** Counts a request, and gives the headers for its answer, with the 429 if it is one too many. */
export type RateLimiter = (match: Match, body: unknown) => { headers: Record<string, string>; refusal?: Answer };

export function createRateLimiter(clock: Clock): RateLimiter {
  const windows = new Map<string, { endsAt: number; used: number }>();

  function take(key: string, { limit, windowMs }: Rule): { remaining: number; waitMs: number } {
    const now = clock.now();
    const current = windows.get(key);
    const window = current && current.endsAt > now ? current : { endsAt: now + windowMs, used: 0 };
    windows.set(key, window);
    return { remaining: limit - ++window.used, waitMs: window.endsAt - now };
  }

  return ({ name, params, needsBotToken }, body) => {
    if (!needsBotToken) return { headers: {} };
    const global = take("global", GLOBAL);
    if (global.remaining < 0) return { headers: {}, refusal: tooManyRequests(global.waitMs, "global") };
    const renames = name === "editChannel" && (body as Json).name !== undefined;
    const rule = renames ? RENAMES : PER_CHANNEL[name];
    if (!rule) return { headers: {} };
    const { remaining, waitMs } = take(`${name} ${params.channel_id}`, rule);
    const refusal = remaining < 0 ? tooManyRequests(waitMs, "user") : undefined;
    // The limit on renames is not announced in headers: a bot learns of it from the 429.
    if (renames) return { headers: {}, refusal };
    const headers = {
      "x-ratelimit-bucket": name,
      "x-ratelimit-limit": String(rule.limit),
      "x-ratelimit-remaining": String(Math.max(0, remaining)),
      "x-ratelimit-reset": String((clock.now() + waitMs) / 1000),
      "x-ratelimit-reset-after": String(waitMs / 1000),
    };
    return { headers, refusal };
  };
}
