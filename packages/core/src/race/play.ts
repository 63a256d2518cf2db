import type { Actor, Game, Seat } from '../game.ts';
import { ok, refuse, type Result } from '../result.ts';
import { Copies } from './copy.ts';
import type { HostMove, RaceState } from './state.ts';

/** Ends the race once someone has finished and nobody who is present is still playing. */
export function endIfDone<State extends RaceState>(state: State, now: number): State {
  const { copies, away, withdrawn } = state;
  const isDone =
    copies.some(({ finish }, seat) => finish && !withdrawn.includes(seat)) &&
    copies.every(({ finish }, seat) => finish || away.includes(seat) || withdrawn.includes(seat));
  return isDone ? { ...state, endedAt: now } : state;
}

export function playSeat<C, S, M, V>(
  game: Game<C, S, M, V>,
  state: RaceState<C, S, M, V>,
  { move, seat, now }: { move: M; seat: Seat; now: number },
): Result<RaceState<C, S, M, V>> {
  const copy = state.copies[seat];
  if (!copy || state.withdrawn.includes(seat)) {
    return refuse('not-your-seat');
  }
  if (copy.finish || !copy.isOpen) {
    return refuse(copy.finish ? 'match-over' : 'not-started');
  }
  const played = new Copies(game, state.deal).play(copy, move, 0, now);
  return played.ok
    ? ok({ ...state, copies: state.copies.map((each, at) => (at === seat ? played.value : each)) })
    : played;
}

/** The copy that the dealer's next move is for, or -1. */
export const awaitingDealer = ({ copies }: RaceState): number =>
  copies.findIndex(({ waitingFor }) => waitingFor.includes('dealer'));

export function playDealer<C, S, M, V>(
  game: Game<C, S, M, V>,
  state: RaceState<C, S, M, V>,
  move: M,
  now: number,
): Result<RaceState<C, S, M, V>> {
  const seat = awaitingDealer(state);
  const copy = state.copies[seat];
  if (!copy) {
    return refuse('not-your-turn');
  }
  const { dealt } = state.deal;
  const deal =
    copy.deals === dealt.length ? { ...state.deal, dealt: [...dealt, move] } : state.deal;
  const rules = new Copies(game, deal);
  const played = rules.play(copy, move, 'dealer', now);
  if (!played.ok) {
    return played;
  }
  const copies = state.copies.map((each, at) =>
    at === seat ? played.value : rules.catchUp(each, now),
  );
  return ok({ ...state, deal, copies });
}

export function playHost<C, S, M, V>(
  game: Game<C, S, M, V>,
  state: RaceState<C, S, M, V>,
  { move, by, now }: { move: HostMove; by: Actor; now: number },
): Result<RaceState<C, S, M, V>> {
  if (by !== 'dealer') {
    return refuse('host-only');
  }
  if (move.type === 'race/finish') {
    return ok({ ...state, endedAt: now });
  }
  const { taken, away, withdrawn } = move;
  if (taken > state.seats || [...away, ...withdrawn].some((seat) => seat >= taken)) {
    return refuse('bad-seat');
  }
  const fresh = taken > state.copies.length && new Copies(game, state.deal).create(now);
  const added = fresh ? Array.from({ length: taken - state.copies.length }, () => fresh) : [];
  return ok({ ...state, copies: [...state.copies.slice(0, taken), ...added], away, withdrawn });
}

export function nextDeadline({ copies, endsAt, endedAt }: RaceState): number | null {
  const soonest = copies.reduce(
    (least, { dueAt }) => Math.min(least, dueAt ?? Infinity),
    endsAt ?? Infinity,
  );
  return endedAt !== null || soonest === Infinity ? null : soonest;
}

export function expire<C, S, M, V>(
  game: Game<C, S, M, V>,
  state: RaceState<C, S, M, V>,
  now: number,
): RaceState<C, S, M, V> {
  const rules = new Copies(game, state.deal);
  const copies = state.copies.map((copy) =>
    copy.dueAt !== null && copy.dueAt <= now ? rules.expire(copy, now) : copy,
  );
  const isTimeUp = state.endsAt !== null && state.endsAt <= now;
  return endIfDone({ ...state, copies, endedAt: isTimeUp ? now : null }, now);
}
