import { nameSlip, type Answer, type Seat } from '@parlour/core';
import { isMatch, type Card } from './deck.ts';
import type { DealtCard, MemoryPairsState } from './state.ts';

function labelOf({ own, value }: Card): string {
  if (own === undefined || typeof own === 'string') {
    return own ?? String(value);
  }
  return 'text' in own ? own.text : 'image' in own ? own.alt : String(own.abacus);
}

/** The same whichever card of the pair was turned first. */
function itemOf(card: Card, partner: Card): string {
  if (card.target !== null) {
    return [card.value, partner.value].sort((a, b) => a - b).join(' + ');
  }
  return card.kind === 'own' ? [card, partner].map(labelOf).sort().join(' – ') : labelOf(card);
}

function slipOf(first: DealtCard, second: DealtCard): string | null {
  const [beads, numeral] = first.kind === 'abacus' ? [first, second] : [second, first];
  return second.seenAt !== null && beads.kind === 'abacus' && numeral.kind === 'numeral'
    ? nameSlip(beads.value, numeral.value)
    : null;
}

/** The first card asks, and the second answers. A miss counts only if that card, or the right one, had been seen. */
export function answers(before: MemoryPairsState, after: MemoryPairsState, seat: Seat): Answer[] {
  const { last } = after;
  if (!last || last.serial === before.last?.serial || last.seat !== seat) {
    return [];
  }
  const [first, second] = last.cards.map((place) => before.cards[place]);
  if (!first || !second) {
    return [];
  }
  const right = last.type === 'match';
  const partners = before.cards.filter(
    (card) => card !== first && card.takenBy === null && isMatch(first, card),
  );
  const partner = right ? second : partners[0];
  const isBlind = [second, ...partners].every(({ seenAt }) => seenAt === null);
  if (!partner || (!right && isBlind)) {
    return [];
  }
  const given =
    first.kind === 'complement' || first.kind === 'own' ? itemOf(first, second) : labelOf(second);
  const slip = right ? null : slipOf(first, second);
  return [{ item: itemOf(first, partner), given, right, ...(slip && { slip }) }];
}
