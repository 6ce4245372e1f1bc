/** Numbers in [−1, 1), the same for the same seed. */
export type Random = () => number;

export function seeded(seed: number): Random {
  let state = (Math.imul(seed, 0x9e3779b1) + 0x7f4a7c15) | 0 || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.imul(state, 0x2545f491) / 2 ** 31;
  };
}
