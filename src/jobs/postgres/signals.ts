import { randomUUID } from "node:crypto";
import { z } from "zod";
import { localSignals, type Signals, type Topics } from "../signals.ts";
import { CHANNEL, type Session } from "./session.ts";

const noticeSchema = z.object({ from: z.string(), topic: z.string(), message: z.looseObject({}) });

/** Signals that reach this process at once, and every other by NOTIFY. */
export function sharedSignals(session: Session): Signals {
  const local = localSignals();
  const me = randomUUID();
  // Those of one turn of the event loop go in one query, and those that repeat go once.
  const outgoing = new Set<string>();

  async function flush(): Promise<void> {
    const link = await session.link();
    const notices = [...outgoing];
    outgoing.clear();
    await link.query("select pg_notify($1, notice) from unnest($2::text[]) notice", [CHANNEL, notices]);
  }

  session.onNotice((payload) => {
    const notice = read(payload);
    if (notice && notice.from !== me) local.send(notice.topic as keyof Topics, notice.message as Topics[keyof Topics]);
  });
  return {
    on: local.on,
    send: (topic, message) => {
      if (outgoing.size === 0) setImmediate(() => flush().catch(() => undefined));
      outgoing.add(JSON.stringify({ from: me, topic, message }));
      local.send(topic, message);
    },
  };
}

function read(payload: string): z.infer<typeof noticeSchema> | undefined {
  try {
    return noticeSchema.parse(JSON.parse(payload));
  } catch {
    return undefined;
  }
}
