import type { Actor, Context, Game } from './game.ts';
import { seededRandom } from './random.ts';
import { ok, refuse, type Result } from './result.ts';

/** One game being played, as JSON. It holds the seed, so only a host may see it. */
export interface Match<Config = unknown, State = unknown> {
  game: string;
  version: number;
  config: Config;
  seats: number;
  seed: string;
  /** How many random numbers have been drawn. */
  drawn: number;
  /** The match time at setup. */
  began: number;
  now: number;
  /** Counts moves and fired timers. */
  revision: number;
  state: State;
  /** The match time at which it ended, since `now` runs on. */
  endedAt?: number;
}

/** One accepted move. Timers are not logged: they fire again from the times. */
export type LogEntry<Move = unknown> = [now: number, by: Actor, move: Move];

/** A timer that is still due after firing this often at one instant will never stop. */
const MOST_FIRINGS_AT_ONCE = 1000;

function contextAt(seed: string, drawn: number, now: number): Context & { drawn: number } {
  const next = seededRandom(seed, drawn);
  const ctx = {
    now,
    drawn,
    random: (): number => {
      ctx.drawn += 1;
      return next();
    },
  };
  return ctx;
}

function noteEnd<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  match: Match<Config, State>,
): Match<Config, State> {
  return game.outcome(match.state) ? { ...match, endedAt: match.now } : match;
}

export function createMatch<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  options: { config?: unknown; seats?: number; seed: string; now?: number },
): Result<Match<Config, State>> {
  const { seats = game.seats.min, seed, now = 0 } = options;
  if (!Number.isInteger(seats) || seats < game.seats.min || seats > game.seats.max) {
    return refuse('bad-seats');
  }
  if (typeof seed !== 'string') {
    return refuse('bad-seed');
  }
  if (!Number.isFinite(now)) {
    return refuse('bad-time');
  }
  const config = game.parseConfig(options.config === undefined ? {} : options.config);
  if (!config.ok) {
    return config;
  }
  const ctx = contextAt(seed, 0, now);
  const state = game.setup(config.value, seats, ctx);
  return ok({
    game: game.id,
    version: game.version,
    config: config.value,
    seats,
    seed,
    drawn: ctx.drawn,
    began: now,
    now,
    revision: 0,
    state,
  });
}

/** When the match's timer next fires, in match time. */
export function deadline<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  match: Match<Config, State>,
): number | null {
  return game.timer && !game.outcome(match.state) ? game.timer.dueAt(match.state) : null;
}

/** Moves match time on to `now`, firing each due timer at its own deadline. Time never goes back. */
export function advance<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  match: Match<Config, State>,
  now: number,
): Match<Config, State> {
  if (!Number.isFinite(now)) {
    throw new RangeError(`Match time must be a finite number, not ${now}.`);
  }
  const until = Math.max(now, match.now);
  let current = match;
  let firings = 0;
  for (;;) {
    const due = deadline(game, current);
    if (!game.timer || due === null || due > until) {
      return current.now === until ? current : { ...current, now: until };
    }
    firings = due > current.now ? 0 : firings + 1;
    if (firings > MOST_FIRINGS_AT_ONCE) {
      throw new Error(`Game "${game.id}": timer.expire does not move the deadline on.`);
    }
    const ctx = contextAt(current.seed, current.drawn, Math.max(due, current.now));
    const state = game.timer.expire(current.state, ctx);
    const revision = current.revision + 1;
    current = noteEnd(game, { ...current, state, drawn: ctx.drawn, now: ctx.now, revision });
  }
}

/** Fires overdue timers, then plays the move. A refusal changes nothing. */
export function playMove<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  match: Match<Config, State>,
  options: { move: unknown; seat?: Actor; now?: number },
): Result<Match<Config, State>> {
  const played = playAndLog(game, match, options);
  return played.ok ? ok(played.value.match) : played;
}

/** `playMove` for a host, which also needs the parsed move for its log. */
export function playAndLog<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  match: Match<Config, State>,
  options: { move: unknown; seat?: Actor; now?: number },
): Result<{ match: Match<Config, State>; entry: LogEntry<Move> }> {
  const { seat = 0, now = match.now } = options;
  if (seat !== 'dealer' && !(Number.isInteger(seat) && seat >= 0 && seat < match.seats)) {
    return refuse('bad-seat');
  }
  if (!Number.isFinite(now)) {
    return refuse('bad-time');
  }
  const move = game.parseMove(options.move);
  if (!move.ok) {
    return move;
  }
  const current = advance(game, match, now);
  if (game.outcome(current.state)) {
    return refuse('match-over');
  }
  const needsTurn = seat === 'dealer' && !game.isHostMove?.(move.value);
  if (needsTurn && !game.waitingFor(current.state).includes(seat)) {
    return refuse('not-your-turn');
  }
  const ctx = contextAt(current.seed, current.drawn, current.now);
  const played = game.play(current.state, move.value, seat, ctx);
  if (!played.ok) {
    return played;
  }
  const revision = current.revision + 1;
  return ok({
    match: noteEnd(game, { ...current, state: played.value, drawn: ctx.drawn, revision }),
    entry: [current.now, seat, move.value],
  });
}

/** Brings a stored match up to this version of its game. */
export function migrateMatch<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  match: Match<Config, State>,
): Result<Match<Config, State>> {
  if (match.game !== game.id) {
    return refuse('save-of-other-game');
  }
  if (match.version >= game.version) {
    return match.version === game.version ? ok(match) : refuse('save-newer');
  }
  const state = game.migrate?.(match.state, match.version) ?? refuse('save-too-old');
  if (!state.ok) {
    return state;
  }
  const parsed = game.parseConfig(match.config);
  const config = parsed.ok ? parsed.value : match.config;
  return ok({ ...match, version: game.version, state: state.value, config });
}
