import { deal } from '@parlour/core';
import { largestNumber, type MemoryPairsConfig } from './config.ts';
import { areKin, dealOwn, type Kin, type OwnFace } from './own-cards.ts';

export type CardKind = 'abacus' | 'numeral' | 'complement' | 'own';

export interface Face {
  value: number;
  /** What a complement card and its partner add up to. */
  target: 5 | 10 | null;
  /** What a card of an own deck shows. Its `value` is 0. */
  own?: OwnFace;
}

export interface Card extends Face {
  kind: CardKind;
  kin?: Kin;
}

type Pair = [Card, Card];

/** By what they show, not by which two were dealt together, so repeated pairs can be swapped. */
export function isMatch(a: Card, b: Card): boolean {
  if (a.kin && b.kin) {
    return areKin(a.kin, b.kin);
  }
  return a.target === null
    ? a.kind !== b.kind && a.value === b.value
    : a.target === b.target && a.value + b.value === a.target;
}

const friendsOf = (target: 5 | 10): Pair[] =>
  Array.from({ length: Math.floor(target / 2) + 1 }, (_, value) => [
    { kind: 'complement', value, target },
    { kind: 'complement', value: target - value, target },
  ]);

function complementPairs({ pairs, friends }: MemoryPairsConfig, random: () => number): Pair[] {
  const piles = (friends === 'both' ? ([5, 10] as const) : [friends]).map((target) =>
    deal(friendsOf(target), random),
  );
  // One of each target comes first, and no pair repeats until all have been used.
  const chosen = [
    ...piles.flatMap((pile) => pile.slice(0, 1)),
    ...deal(
      piles.flatMap((pile) => pile.slice(1)),
      random,
    ),
  ];
  while (chosen.length < pairs) {
    chosen.push(...deal(piles.flat(), random));
  }
  return chosen.slice(0, pairs);
}

function abacusPairs(config: MemoryPairsConfig, random: () => number): Pair[] {
  const numbers = Array.from({ length: largestNumber(config) }, (_, index) => index + 1);
  return deal(numbers, random, config.pairs).map((value) => [
    { kind: 'abacus', value, target: null },
    { kind: 'numeral', value, target: null },
  ]);
}

export function dealCards(config: MemoryPairsConfig, random: () => number): Card[] {
  if (config.cards) {
    const faces = dealOwn(config.cards, config.pairs, random);
    return deal(
      faces.map((face): Card => ({ kind: 'own', value: 0, target: null, ...face })),
      random,
    );
  }
  const pairs = (config.deck === 'abacus-numeral' ? abacusPairs : complementPairs)(config, random);
  return deal(pairs.flat(), random);
}
