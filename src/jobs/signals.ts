import { EventEmitter } from "node:events";

export interface Change {
  readonly questionId: string;
  readonly channelId: string;
  /** An ending, or something that a person is waiting on. It is delivered before any exchange. */
  readonly urgent: boolean;
}

export interface Topics {
  /** What a question's audience should see has changed. */
  readonly changed: Change;
  /** A run was ended from outside, so whoever is working on it can stop. */
  readonly stopped: { readonly runId: string };
  /** A server's settings have changed. */
  readonly rules: { readonly serverId: string };
  /** Another bot is waiting to take over from this one. */
  readonly awaited: Record<string, never>;
  /** Between processes: a job was added, a run took this long, and one of an endpoint's slots is free. */
  readonly queued: Record<string, never>;
  readonly ran: { readonly ms: number };
  readonly freed: { readonly key: number };
}

/** Prompts between the parts of the bot. One may be lost: the store holds the truth, and is swept. */
export interface Signals {
  send<Topic extends keyof Topics>(topic: Topic, message: Topics[Topic]): void;
  /** Returns the way to stop listening. */
  on<Topic extends keyof Topics>(topic: Topic, listener: (message: Topics[Topic]) => void): () => void;
}

export function localSignals(): Signals {
  const emitter = new EventEmitter().setMaxListeners(0);
  return {
    send: (topic, message) => void emitter.emit(topic, message),
    on: (topic, listener) => {
      emitter.on(topic, listener);
      return () => void emitter.off(topic, listener);
    },
  };
}
