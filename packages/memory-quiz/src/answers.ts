import { nameSlip, type Answer, type Seat } from '@parlour/core';
import type { Guess, MemoryQuizState } from './state.ts';

/** A wrong guess belongs to a missing number only if a slip leads from that number to it. */
function answerOf({ cards }: MemoryQuizState, { number, verdict }: Guess): Answer {
  const given = String(number);
  if (verdict === 'right') {
    return { item: given, given, right: true };
  }
  const [explained] = cards.flatMap((card) => {
    const slip = card.foundBy === null && nameSlip(card.number, number);
    return slip ? { item: String(card.number), slip } : [];
  });
  return { item: null, given, right: false, ...explained };
}

/** Each new guess, and at the end each number that nobody found. */
export function answers(before: MemoryQuizState, after: MemoryQuizState, seat: Seat): Answer[] {
  const { last, phase, cards } = after;
  const isNew =
    last && last.serial !== before.last?.serial && last.seat === seat && last.verdict !== 'repeat';
  const missed = phase === 'results' ? cards.filter(({ foundBy }) => foundBy === null) : [];
  return [
    ...(isNew ? [answerOf(before, last)] : []),
    ...missed.map(({ number }) => ({ item: String(number), given: null, right: false })),
  ];
}
