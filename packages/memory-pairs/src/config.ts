import { ok, parseSettings, refuse, wholeNumber, type Result } from '@parlour/core';
import * as v from 'valibot';
import { cardsSchema, titleSchema, type OwnPair } from './own-cards.ts';

export const PAIRS = { min: 2, max: 15, usual: 6 } as const;
/** The sizes that the setup screen offers. */
export const PAIR_COUNTS = [6, 8, 12, 15] as const;
export const TURN_SECONDS = [15, 30, 45, 60] as const;
export const LARGEST = { min: 9, max: 999 } as const;

/** From 2 to 15. */
type PairCount = number;

export interface MemoryPairsConfig {
  deck: 'abacus-numeral' | 'complement-pairs' | 'own';
  pairs: PairCount;
  /** The own deck, from which `pairs` are dealt. */
  cards?: OwnPair[];
  /** The own deck's name. */
  title?: string;
  /** `null` is no timer. A solo game never has one. */
  turnSeconds: (typeof TURN_SECONDS)[number] | null;
  /** The abacus deck's largest number. `null` follows the count of pairs. */
  largest: number | null;
  /** What the complement deck's pairs add up to. */
  friends: 5 | 10 | 'both';
}

const USUAL_LARGEST = [
  { upTo: 6, largest: 50 },
  { upTo: 8, largest: 100 },
  { upTo: 12, largest: 300 },
];

export const largestNumber = ({
  largest,
  pairs,
}: Pick<MemoryPairsConfig, 'largest' | 'pairs'>): number =>
  largest ?? USUAL_LARGEST.find(({ upTo }) => pairs <= upTo)?.largest ?? LARGEST.max;

const configSchema = v.object({
  deck: v.optional(v.picklist(['abacus-numeral', 'complement-pairs', 'own'])),
  pairs: v.optional(wholeNumber(PAIRS.min, PAIRS.max)),
  turnSeconds: v.optional(v.nullable(v.picklist(TURN_SECONDS)), 30),
  largest: v.optional(v.nullable(wholeNumber(LARGEST.min, LARGEST.max)), null),
  friends: v.optional(v.picklist([5, 10, 'both']), 'both'),
  cards: v.optional(cardsSchema),
  title: v.optional(titleSchema),
});

export function parseConfig(input: unknown): Result<MemoryPairsConfig> {
  const parsed = parseSettings(configSchema, input);
  if (!parsed.ok) {
    return parsed;
  }
  const { cards, title, turnSeconds, largest, friends } = parsed.value;
  const { deck = cards ? 'own' : 'abacus-numeral', pairs = PAIRS.usual } = parsed.value;
  const config = { deck, pairs, turnSeconds, largest, friends };
  if (deck !== 'own') {
    return largestNumber(config) < pairs ? refuse('too-few-numbers') : ok(config);
  }
  if (!cards) {
    return refuse('bad-cards');
  }
  if ((parsed.value.pairs ?? 0) > cards.length) {
    return refuse('too-few-cards');
  }
  return ok({ ...config, pairs: Math.min(pairs, cards.length), cards, ...(title && { title }) });
}
