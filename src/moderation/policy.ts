import type { Policy } from "../questions/policy.ts";

const MANAGE_SERVER = 1n << 5n;

export function createPolicy(defaults: { readonly strategy: string; readonly models: string }): Policy {
  return {
    terms: async () => ({ ...defaults, hints: false, claim: async () => undefined }),
    ended: async () => undefined,
    meter: () => async () => async () => undefined,
    flags: async () => false,
    isModerator: async ({ permissions }) => (permissions & MANAGE_SERVER) !== 0n,
    isHelpChannel: async () => false,
  };
}
