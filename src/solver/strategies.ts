import { direct } from "./direct.ts";
import { paper } from "./paper.ts";
import type { Strategy } from "./strategy.ts";

export const STRATEGIES = { paper, direct } satisfies Record<string, Strategy>;

export type StrategyName = keyof typeof STRATEGIES;
export const STRATEGY_NAMES = Object.keys(STRATEGIES) as [StrategyName, ...StrategyName[]];
export const DEFAULT_STRATEGY: StrategyName = "paper";

export function isStrategyName(name: string): name is StrategyName {
  return Object.hasOwn(STRATEGIES, name);
}
