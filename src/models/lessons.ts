import type Keyv from "keyv";
import { z } from "zod";

const lessonsSchema = z.object({
  /** Parameters that the server will not take for this model. */
  refused: z.array(z.string()).default([]),
  maxImages: z.number().optional(),
  /** It spends tokens on thinking; `unopened` when that comes with no opening tag. */
  thinks: z.enum(["marked", "unopened"]).optional(),
  /** Until when, in epoch milliseconds, it is taken to be gone. */
  goneUntil: z.number().optional(),
});
/** What we have learned of one model on one endpoint. */
export type Lessons = z.infer<typeof lessonsSchema>;

export interface Notebook {
  /** What this process last read or wrote. */
  peek(key: string): Lessons;
  read(key: string): Promise<Lessons>;
  add(key: string, lessons: Partial<Lessons>): Promise<void>;
}

/** Servers are upgraded and restarted with other flags, and a lesson costs one refused request to learn again. */
const KEEP_MS = 24 * 3600_000;
/** How soon we see what another process has learned. */
const FRESH_MS = 60_000;
const NONE: Lessons = { refused: [] };

/** A store that fails costs us the lesson, never the call. */
export function openNotebook(memory: Keyv): Notebook {
  const cache = new Map<string, { readonly lessons: Lessons; readonly at: number }>();
  const peek = (key: string): Lessons => cache.get(key)?.lessons ?? NONE;

  return {
    peek,
    async read(key): Promise<Lessons> {
      const cached = cache.get(key);
      if (cached && Date.now() - cached.at < FRESH_MS) return cached.lessons;
      const stored: unknown = await memory.get(key).catch(() => cached?.lessons);
      // A lesson that was added meanwhile is newer than what was read.
      if (cache.get(key) === cached)
        cache.set(key, { lessons: lessonsSchema.catch(NONE).parse(stored), at: Date.now() });
      return peek(key);
    },
    async add(key, added): Promise<void> {
      const known = peek(key);
      const lessons = { ...known, ...added, refused: [...new Set([...known.refused, ...(added.refused ?? [])])] };
      if (JSON.stringify(lessons) === JSON.stringify(known)) return;
      cache.set(key, { lessons, at: Date.now() });
      await memory.set(key, lessons, KEEP_MS).catch(() => false);
    },
  };
}
