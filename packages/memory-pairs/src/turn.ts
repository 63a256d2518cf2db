import { ok, refuse, type Actor, type Result } from '@parlour/core';
import { isMatch } from './deck.ts';
import { wasAvoidable } from './stars.ts';
import type { MemoryPairsState as State, DealtCard, TurnResult } from './state.ts';

const MISS_SHOWN_MS = 1500;
/** Sooner than this, a flip of the card just turned up is a double tap. */
const DOUBLE_TAP_MS = 500;

export const isSolo = ({ tallies }: Pick<State, 'tallies'>): boolean => tallies.length === 1;

export function turnDeadline(state: Pick<State, 'config' | 'tallies'>, now: number): number | null {
  const { turnSeconds } = state.config;
  return isSolo(state) || turnSeconds === null ? null : now + turnSeconds * 1000;
}

const resultOf = (state: State, type: TurnResult['type'], at: number): TurnResult => ({
  type,
  seat: state.turn,
  cards: state.open,
  at,
  serial: (state.last?.serial ?? 0) + 1,
});

/** Turns back what is open, after a miss or because time ran out, and passes the turn. */
export function passTurn(state: State, now: number): State {
  return {
    ...state,
    open: [],
    streak: 0,
    turn: (state.turn + 1) % state.tallies.length,
    last: state.open.length === 2 ? state.last : resultOf(state, 'timeout', now),
    dueAt: turnDeadline(state, now),
  };
}

function turnUp(state: State, place: number, now: number): State {
  const flips = state.flips + 1;
  return {
    ...state,
    flips,
    cards: state.cards.map((card, at) => (at === place ? { ...card, seenAt: flips } : card)),
    open: [...state.open, place],
    startedAt: state.startedAt ?? now,
  };
}

function flipSecond(
  before: State,
  place: number,
  [first, second]: [DealtCard, DealtCard],
  now: number,
): State {
  const state = turnUp(before, place, now);
  const matched = isMatch(first, second);
  const isAvoidable = !matched && wasAvoidable(before.cards, second);
  const tallies = state.tallies.map((tally, seat) =>
    seat === state.turn
      ? {
          pairs: tally.pairs + Number(matched),
          moves: tally.moves + 1,
          avoidableMisses: tally.avoidableMisses + Number(isAvoidable),
        }
      : tally,
  );
  if (!matched) {
    const last = resultOf(state, 'miss', now);
    return { ...state, tallies, last, streak: 0, dueAt: now + MISS_SHOWN_MS };
  }
  const cards = state.cards.map((card, at) =>
    state.open.includes(at) ? { ...card, takenBy: state.turn } : card,
  );
  const isOver = cards.every(({ takenBy }) => takenBy !== null);
  return {
    ...state,
    tallies,
    cards,
    open: [],
    streak: state.streak + 1,
    last: resultOf(state, 'match', now),
    dueAt: isOver ? null : turnDeadline(state, now),
    endedAt: isOver ? now : null,
  };
}

export function flip(state: State, place: number, by: Actor, now: number): Result<State> {
  const card = state.cards[place];
  if (state.endedAt !== null) {
    return refuse('match-over');
  }
  if (!card) {
    return refuse('no-such-card');
  }
  if (state.open.length === 2 && !isSolo(state)) {
    return refuse('two-cards-open');
  }
  if (by !== state.turn) {
    return refuse('not-your-turn');
  }
  if (card.takenBy !== null) {
    return refuse('card-taken');
  }
  if (state.open.length === 2) {
    const isDoubleTap = place === state.open[1] && now - (state.last?.at ?? 0) < DOUBLE_TAP_MS;
    return isDoubleTap ? refuse('card-open') : ok(turnUp(passTurn(state, now), place, now));
  }
  if (state.open.includes(place)) {
    return refuse('card-open');
  }
  const first = state.cards[state.open[0] ?? -1];
  return ok(first ? flipSecond(state, place, [first, card], now) : turnUp(state, place, now));
}
