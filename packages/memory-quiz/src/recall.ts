import { ok, refuse, type Actor, type Result, type Seat } from '@parlour/core';
import { digitsOf, LEVELS } from './config.ts';
import type { Guess, MemoryQuizMove, MemoryQuizState as State } from './state.ts';

/** Once somebody has finished, the round ends when the others have all been silent for this long. */
const SILENCE_MS = 60_000;

/** The wrong guesses of a team, or of each rival. */
export const budgetOf = ({ cards }: State): number => cards.length + Math.floor(cards.length / 2);

export const hasOwnBudgets = ({ config, players, oldRules }: State): boolean =>
  config.mode === 'competitive' && players.length > 1 && !oldRules;

export const guessesLeft = (state: State, seat: Seat): number =>
  state.players
    .filter((_, other) => other === seat || !hasOwnBudgets(state))
    .reduce((left, { wrong }) => left - wrong, budgetOf(state));

/** The seats that have neither stopped nor spent their guesses. */
export const seatsGuessing = (state: State): Seat[] =>
  state.players.flatMap(({ stopped }, seat) =>
    stopped || guessesLeft(state, seat) === 0 ? [] : [seat],
  );

export const isAllFound = ({ cards }: State): boolean =>
  cards.every(({ foundBy }) => foundBy !== null);

export const endRound = (state: State): State => ({ ...state, phase: 'results', dueAt: null });

/**
 * A number may be tried for free if it could be the start of a longer one, or if, since a short
 * number was found, its first digits could be the end of a found one.
 */
function mayBeTentative({ config, cards }: State, number: number): boolean {
  const { min, max } = LEVELS[config.difficulty];
  const digits = String(number);
  const isShort = ({ length }: string): boolean => length < digitsOf(config.difficulty);
  const found = cards.flatMap((card) => (card.foundBy === null ? [] : String(card.number)));
  const overlaps = (other: string): boolean =>
    other.endsWith(digits.slice(0, 1)) || other.endsWith(digits.slice(0, 2));
  return (
    number >= min &&
    number <= max &&
    (isShort(digits) || (found.some(isShort) && found.some(overlaps)))
  );
}

function guess(state: State, number: number, isTentative: boolean, seat: Seat): Result<State> {
  if (guessesLeft(state, seat) === 0) {
    return refuse('no-guesses-left');
  }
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

function playAs(state: State, move: MemoryQuizMove, seat: Seat): Result<State> {
  switch (move.type) {
    case 'guess':
      return guess(state, move.number, move.tentative ?? false, seat);
    case 'stop':
      return stop(state, seat);
    case 'stay':
      return seatsGuessing(state).includes(seat) ? ok(state) : refuse('already-stopped');
  }
}

export function recall(state: State, move: MemoryQuizMove, by: Actor, now: number): Result<State> {
  if (state.phase !== 'recall') {
    return refuse(state.phase === 'results' ? 'match-over' : 'still-flashing');
  }
  if (by === 'dealer') {
    return refuse('not-your-turn');
  }
  const played = playAs(state, move, by);
  if (!played.ok) {
    return played;
  }
  const next = played.value;
  const guessing = seatsGuessing(next);
  if (isAllFound(next) || guessing.length === 0) {
    return ok(endRound(next));
  }
  const isAnyoneWaiting = guessing.length < next.players.length && !next.oldRules;
  return ok(isAnyoneWaiting ? { ...next, dueAt: now + SILENCE_MS } : next);
}
