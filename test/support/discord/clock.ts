const DISCORD_EPOCH_MS = 1_420_070_400_000;

/** Real time plus an offset, so that a test can expire tokens, nonces and links without waiting. */
export interface Clock {
  now(): number;
  advance(ms: number): void;
  /** A snowflake for the present moment, greater than every one before it. */
  nextId(): string;
}

export function createClock(): Clock {
  let offsetMs = 0;
  let lastId = 0n;
  const now = (): number => Date.now() + offsetMs;
  return {
    now,
    advance(ms: number): void {
      offsetMs += ms;
    },
    nextId(): string {
      const id = BigInt(now() - DISCORD_EPOCH_MS) << 22n;
      lastId = id > lastId ? id : lastId + 1n;
      return String(lastId);
    },
  };
}

export function timeOfId(id: string): string {
  return new Date(Number(BigInt(id) >> 22n) + DISCORD_EPOCH_MS).toISOString();
}
