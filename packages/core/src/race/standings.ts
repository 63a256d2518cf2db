import type { Score, Seat } from '../game.ts';
import type { RaceState } from './state.ts';

/** Up to this many racers, each sees them all. */
const SMALL_RACE = 8;
const LEADERS = 3;

export interface Standing extends Score {
  seat: Seat;
  /** From 1. Equals share one. */
  rank: number;
  /** From the seat's own start to its finish, or else to its latest point. */
  timeMs: number;
  status: 'racing' | 'away' | 'finished';
  /** Whether it finished by winning its copy. */
  won: boolean;
  /** The match time at which its countdown ends. A latecomer's is later. */
  beganAt: number;
}

const compare = (one: Standing, other: Standing): number =>
  other.points / other.outOf - one.points / one.outOf ||
  // With no points, sitting still would beat trying.
  (one.points === 0 ? 0 : one.timeMs - other.timeMs);

/** Each seat's view asks for the same state's standings. */
const known = new WeakMap<RaceState, Standing[]>();

/** Everyone, from the best down: by score, then by time. */
export function standingsOf(state: RaceState): Standing[] {
  const found = known.get(state);
  if (found) {
    return found;
  }
  const standings = state.copies
    .map(({ points, outOf, scoredAt, beganAt, finish }, seat): Standing => {
      const status = finish ? 'finished' : state.away.includes(seat) ? 'away' : 'racing';
      const won = finish?.won ?? false;
      return { seat, rank: 1, points, outOf, timeMs: scoredAt - beganAt, status, won, beganAt };
    })
    .filter(({ seat }) => !state.withdrawn.includes(seat))
    .sort(compare);
  standings.forEach((standing, at) => {
    const ahead = standings[at - 1];
    standing.rank = ahead && compare(ahead, standing) === 0 ? ahead.rank : at + 1;
  });
  known.set(state, standings);
  return standings;
}

/** The top three, and that seat's own place. */
export const standingsFor = (state: RaceState, seat: Seat | null): Standing[] =>
  standingsOf(state).filter((standing, at) => at < LEADERS || standing.seat === seat);

/** What a seat's view holds. A spectator's has everyone, and so has anyone's once it is over. */
export const standingsInView = (state: RaceState, seat: Seat | null): Standing[] =>
  seat === null || state.copies.length <= SMALL_RACE || state.endedAt !== null
    ? standingsOf(state)
    : standingsFor(state, seat);
