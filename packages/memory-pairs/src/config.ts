import { parseSettings, refuse, wholeNumber, type Result } from '@parlour/core';
import * as v from 'valibot';

export const PAIR_COUNTS = [6, 8, 12, 15] as const;
export const TURN_SECONDS = [15, 30, 45, 60] as const;
export const LARGEST = { min: 9, max: 999 } as const;

type PairCount = (typeof PAIR_COUNTS)[number];

export interface MemoryPairsConfig {
  deck: 'abacus-numeral' | 'complement-pairs';
  pairs: PairCount;
  /** `null` is no timer. A solo game never has one. */
  turnSeconds: (typeof TURN_SECONDS)[number] | null;
  /** The abacus deck's largest number. `null` follows the count of pairs. */
  largest: number | null;
  /** What the complement deck's pairs add up to. */
  friends: 5 | 10 | 'both';
}

const USUAL_LARGEST: Record<PairCount, number> = { 6: 50, 8: 100, 12: 300, 15: 999 };

export const largestNumber = ({
  largest,
  pairs,
}: Pick<MemoryPairsConfig, 'largest' | 'pairs'>): number => largest ?? USUAL_LARGEST[pairs];

const configSchema = v.object({
  deck: v.optional(v.picklist(['abacus-numeral', 'complement-pairs']), 'abacus-numeral'),
  pairs: v.optional(v.picklist(PAIR_COUNTS), 6),
  turnSeconds: v.optional(v.nullable(v.picklist(TURN_SECONDS)), 30),
  largest: v.optional(v.nullable(wholeNumber(LARGEST.min, LARGEST.max)), null),
  friends: v.optional(v.picklist([5, 10, 'both']), 'both'),
});

export function parseConfig(input: unknown): Result<MemoryPairsConfig> {
  const parsed = parseSettings(configSchema, input);
  return parsed.ok && largestNumber(parsed.value) < parsed.value.pairs
    ? refuse('too-few-numbers')
    : parsed;
}
