import { ok, refuse, type Actor, type Result, type Seat } from '@parlour/core';
import { LEVELS } from './config.ts';
import type { Guess, MemoryQuizMove, MemoryQuizState as State } from './state.ts';

/** Everyone shares these wrong guesses. */
export const budgetOf = ({ cards }: State): number => cards.length + Math.floor(cards.length / 2);

export const guessesLeft = (state: State): number =>
  state.players.reduce((left, { wrong }) => left - wrong, budgetOf(state));

export const isAllFound = ({ cards }: State): boolean =>
  cards.every(({ foundBy }) => foundBy !== null);

/** Only a number that could be the start of a longer one may be tried for free. */
function mayBeTentative({ config }: State, number: number): boolean {
  const { min, max } = LEVELS[config.difficulty];
  return number >= min && String(number).length < String(max).length;
}

function guess(state: State, number: number, isTentative: boolean, seat: Seat): Result<State> {
  if (isTentative && !mayBeTentative(state, number)) {
    return refuse('not-tentative');
  }
  const card = state.cards.find((each) => each.number === number);
  const verdict: Guess['verdict'] = !card ? 'wrong' : card.foundBy === null ? 'right' : 'repeat';
  if (isTentative && verdict !== 'right') {
    return refuse('nothing-new');
  }
  return ok({
    ...state,
    cards: state.cards.map((each) =>
      each === card ? { number, foundBy: card.foundBy ?? seat } : each,
    ),
    players: state.players.map((player, at) =>
      at === seat && !card ? { ...player, wrong: player.wrong + 1 } : player,
    ),
    last: { seat, number, verdict, serial: (state.last?.serial ?? 0) + 1 },
  });
}

function stop(state: State, seat: Seat): Result<State> {
  if (state.players[seat]?.stopped) {
    return refuse('already-stopped');
  }
  const players = state.players.map((player, at) =>
    at === seat ? { ...player, stopped: true } : player,
  );
  return ok({ ...state, players });
}

export function recall(state: State, move: MemoryQuizMove, by: Actor): Result<State> {
  if (state.phase !== 'recall') {
    return refuse(state.phase === 'results' ? 'match-over' : 'still-flashing');
  }
  if (by === 'dealer') {
    return refuse('not-your-turn');
  }
  const played =
    move.type === 'stop' ? stop(state, by) : guess(state, move.number, move.tentative ?? false, by);
  if (!played.ok) {
    return played;
  }
  const next = played.value;
  const isOver =
    isAllFound(next) || guessesLeft(next) === 0 || next.players.every(({ stopped }) => stopped);
  return ok(isOver ? { ...next, phase: 'results' } : next);
}
