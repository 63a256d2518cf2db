import * as v from 'valibot';
import { seenBy } from '../agent.ts';
import { defineGame, type Actor, type Game, type Seat } from '../game.ts';
import { parseSettings, parseWith, wholeNumber } from '../parse.ts';
import { ok, type Result } from '../result.ts';
import { Copies } from './copy.ts';
import {
  awaitingDealer,
  endIfDone,
  expire,
  nextDeadline,
  playDealer,
  playHost,
  playSeat,
} from './play.ts';
import { standingsInView, standingsOf, type Standing } from './standings.ts';
import type { Copy, HostMove, RaceState } from './state.ts';

export const MOST_RACERS = 60;

export interface RaceConfig<Config = unknown> {
  game: Config;
  /** From the end of the countdown. Without it there is no limit. */
  limitSeconds?: number;
  /** The wait before play, where the game does not fix its own. Default: none. */
  countdownSeconds?: number;
}

export interface RaceView<View = unknown> {
  /** The seat's view of its own copy. `null` for a spectator. */
  own: View | null;
  /** From the best down. While more than eight race, a seat sees the top three and itself. */
  standings: Standing[];
}

export interface Race<
  Config = unknown,
  State = unknown,
  Move = unknown,
  View = unknown,
> extends Game<
  RaceConfig<Config>,
  RaceState<Config, State, Move, View>,
  Move | HostMove,
  RaceView<View>
> {
  /** The game that each seat plays. */
  solo: Game<Config, State, Move, View>;
}

export const isRace = (game: object): game is Race => 'solo' in game && 'isHostMove' in game;

const isHostMove = (move: unknown): move is HostMove =>
  ['race/presence', 'race/finish'].includes((move as HostMove | null)?.type ?? '');

function parseHostMove(input: unknown): Result<HostMove> {
  const seats = v.pipe(v.array(wholeNumber(0, MOST_RACERS - 1)), v.maxLength(MOST_RACERS));
  const taken = wholeNumber(1, MOST_RACERS);
  const schema = v.variant('type', [
    v.object({ type: v.literal('race/presence'), taken, away: seats, withdrawn: seats }),
    v.object({ type: v.literal('race/finish') }),
  ]);
  return parseWith(schema, input, 'bad-move');
}

function parseConfig<C, S, M, V>(game: Game<C, S, M, V>, input: unknown): Result<RaceConfig<C>> {
  const schema = v.object({
    game: v.optional(v.unknown(), {}),
    limitSeconds: v.nullish(wholeNumber(1, 86_400)),
    countdownSeconds: v.optional(wholeNumber(0, 60)),
  });
  const parsed = parseSettings(schema, input);
  if (!parsed.ok) {
    return parsed;
  }
  const own = game.parseConfig(parsed.value.game);
  const fair = own.ok ? (game.racing?.config?.(own.value) ?? own) : own;
  if (!fair.ok) {
    return fair;
  }
  const { limitSeconds, countdownSeconds } = parsed.value;
  return ok({
    game: fair.value,
    ...(limitSeconds ? { limitSeconds } : {}),
    ...(countdownSeconds ? { countdownSeconds } : {}),
  });
}

function migrate<C, S, M, V>(
  game: Game<C, S, M, V>,
  state: RaceState<C, S, M, V>,
  from: number,
): Result<RaceState<C, S, M, V>> {
  const copies: Copy<S, V>[] = [];
  for (const copy of state.copies) {
    const migrated = game.migrate?.(copy.state, from) ?? ok(copy.state);
    if (!migrated.ok) {
      return migrated;
    }
    copies.push({ ...copy, state: migrated.value });
  }
  const config = game.parseConfig(state.deal.config);
  return config.ok
    ? ok({ ...state, copies, deal: { ...state.deal, config: config.value } })
    : config;
}

/**
 * Makes a race of any game that one seat can play: up to 60 seats each play their own copy of the
 * same deal. Throws for a game that needs more seats.
 */
export function race<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
): Race<Config, State, Move, View> {
  type Own = RaceState<Config, State, Move, View>;
  if (game.seats.min > 1) {
    throw new TypeError(`Game "${game.id}": a race needs a game that one seat can play.`);
  }
  // A move changes one copy, so the others keep the very view that they had.
  const views = new WeakMap<Copy<State, View>, View>();

  function ownView({ copies, endedAt }: Own, seat: Seat | null): View | null {
    const copy = copies[seat ?? -1];
    if (!copy || (copy.finish && endedAt === null)) {
      return copy?.finish?.lastView ?? null;
    }
    const view = views.get(copy) ?? game.view(copy.state, 0);
    views.set(copy, view);
    return view;
  }

  const raced = defineGame<RaceConfig<Config>, Own, Move | HostMove, RaceView<View>>({
    id: `${game.id}-race`,
    version: game.version,
    seats: { min: 1, max: MOST_RACERS },
    parseConfig: (input) => parseConfig(game, input),
    parseMove: (input) => (isHostMove(input) ? parseHostMove(input) : game.parseMove(input)),
    isHostMove,
    setup({ game: given, limitSeconds, countdownSeconds = 0 }, seats, { now, random }) {
      const seed = [random(), random(), random()].map((part) => part * 2 ** 53).join('-');
      const config = game.configForSeed?.(given, seed) ?? ok(given);
      if (!config.ok) {
        throw new Error(`Game "${game.id}" cannot be dealt for a race: ${config.reason}.`);
      }
      const countdownMs = game.racing?.countdownMs ?? countdownSeconds * 1000;
      const deal = { config: config.value, seed, countdownMs, dealt: [] };
      const copy = new Copies(game, deal).create(now);
      const copies = Array.from({ length: seats }, () => copy);
      const endsAt = limitSeconds ? copy.beganAt + limitSeconds * 1000 : null;
      return endIfDone<Own>(
        { deal, seats, copies, away: [], withdrawn: [], endsAt, endedAt: null },
        now,
      );
    },
    play(state, move, by, { now }) {
      const played = isHostMove(move)
        ? playHost(game, state, { move, by, now })
        : by === 'dealer'
          ? playDealer(game, state, move, now)
          : playSeat(game, state, { move, seat: by, now });
      return played.ok ? ok(endIfDone(played.value, now)) : played;
    },
    view: (state, seat) => ({ own: ownView(state, seat), standings: standingsInView(state, seat) }),
    seen(state, seat) {
      const copy = state.copies[seat ?? awaitingDealer(state)];
      return !copy || copy.finish
        ? ownView(state, seat)
        : seenBy(game, copy.state, seat === null ? 'dealer' : 0);
    },
    waitingFor(state) {
      if (state.endedAt !== null) {
        return [];
      }
      const waiting: Actor[] = [...state.copies.keys()].filter(
        (seat) => state.copies[seat]?.waitingFor.includes(0) && !state.withdrawn.includes(seat),
      );
      return awaitingDealer(state) < 0 ? waiting : [...waiting, 'dealer'];
    },
    outcome: (state) =>
      state.endedAt === null
        ? null
        : {
            winners: standingsOf(state)
              .filter(({ rank, points }) => rank === 1 && points > 0)
              .map(({ seat }) => seat),
          },
    score: ({ copies }, seat) => ({
      points: copies[seat]?.points ?? 0,
      outOf: copies[seat]?.outOf ?? 1,
    }),
    timer: { dueAt: nextDeadline, expire: (state, { now }) => expire(game, state, now) },
    ...(game.migrate && { migrate: (state, from) => migrate(game, state as Own, from) }),
    ...(game.replayFrom && {
      replayFrom: (start, latest) => ({
        ...start,
        copies: start.copies.map((copy, seat) => ({
          ...copy,
          state: game.replayFrom?.(copy.state, (latest.copies[seat] ?? copy).state) ?? copy.state,
        })),
      }),
    }),
  });
  return { ...raced, solo: game };
}
