import type { Actor, Game } from './game.ts';
import { advance, createMatch, deadline, playMove, type Match, type LogEntry } from './match.ts';
import { seededRandom } from './random.ts';
import { matchResult } from './records/record.ts';
import { verifyRecord } from './records/verify-record.ts';
import { replay } from './replay.ts';

export interface ConformanceOptions<State, Move> {
  /** Each is played at the fewest and the most seats. Default: the game's defaults. */
  configs?: unknown[];
  /** Matches for each config and number of seats. Default 3. */
  matches?: number;
  /** The numbers of seats to play with, in place of the fewest and the most. */
  seats?: number[];
  /** A match that is not over after this many moves and timers fails. Default 2,000, or 250 a seat if that is more. */
  mostSteps?: number;
  /** A legal move for that actor, or `null` to let the timer run out. */
  chooseMove(state: State, actor: Actor, random: () => number): Move | null;
}

export interface ConformanceReport {
  matches: number;
  moves: number;
}

const JUNK: unknown[] = [undefined, null, true, 7, NaN, '', 'junk', [], [[]], {}, { type: 'junk' }];
const JUNK_FIELDS: unknown[] = [NaN, Infinity, { junk: [] }, () => 0];

function demand(condition: unknown, fault: string): asserts condition {
  if (!condition) {
    throw new Error(fault);
  }
}

function isJson(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) {
    return Array.isArray(value)
      ? Array.from(value).every(isJson)
      : Object.getPrototypeOf(value) === Object.prototype && Object.values(value).every(isJson);
  }
  return value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value);
}

/** Freezing turns any mutation into an exception at the line that does it. */
function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;
const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function checkScore<C, S, M, V>(game: Game<C, S, M, V>, state: S, restored: S, seat: number): void {
  if (!game.score) {
    return;
  }
  const score = game.score(state, seat);
  demand(
    isJson(score) && score.points >= 0 && score.points <= score.outOf && score.outOf > 0,
    `the score ${JSON.stringify(score)} is not points from 0 to an outOf above 0`,
  );
  demand(same(score, game.score(restored, seat)), 'a score is not deterministic');
}

function checkPosition<C, S, M, V>(game: Game<C, S, M, V>, match: Match<C, S>): void {
  demand(isJson(match), 'the config or state is not plain JSON');
  const { state } = freeze(match);
  const seats = Array.from({ length: match.seats }, (_, seat) => seat);
  const restored = throughJson(state);
  for (const seat of [null, ...seats]) {
    const view = game.view(state, seat);
    demand(isJson(view), 'a view is not plain JSON');
    demand(same(view, game.view(restored, seat)), 'a view is not deterministic');
    demand(!game.seen || isJson(game.seen(state, seat)), 'what a seat has seen is not plain JSON');
  }
  seats.forEach((seat) => checkScore(game, state, restored, seat));
  const waiting = game.waitingFor(state);
  const outcome = game.outcome(state);
  const named = [...waiting.filter((actor) => actor !== 'dealer'), ...(outcome?.winners ?? [])];
  demand(
    named.every((seat) => seats.includes(seat)),
    'waitingFor or outcome names a seat that does not exist',
  );
  demand(!outcome || waiting.length === 0, 'a finished match still waits for someone');
}

function checkJunk<C, S, M, V>(
  game: Game<C, S, M, V>,
  match: Match<C, S>,
  legal: M,
  seat: Actor,
): void {
  const spoiled = Object.keys(typeof legal === 'object' ? (legal ?? {}) : {}).flatMap((field) =>
    JUNK_FIELDS.map((junk) => ({ ...legal, [field]: junk })),
  );
  for (const move of [...JUNK.filter((junk) => !isOfKind(junk, legal)), ...spoiled]) {
    const result = playMove(game, match, { move, seat });
    demand(!result.ok && result.reason, `the junk move ${JSON.stringify(move)} was accepted`);
  }
}

/** A game whose moves are bare numbers or strings may well accept 7 or ''. */
const isOfKind = (junk: unknown, legal: unknown): boolean =>
  typeof legal !== 'object' && typeof junk === typeof legal;

/** Plays one match to its end, and returns the number of moves. */
function checkMatch<C, S, M, V>(
  game: Game<C, S, M, V>,
  start: { config: unknown; seats: number; seed: string },
  options: ConformanceOptions<S, M>,
): number {
  const created = createMatch(game, start);
  demand(created.ok, `the config was refused: ${created.ok || created.reason}`);
  demand(same(created, createMatch(game, start)), 'setup is not deterministic');
  const random = seededRandom(`player:${start.seed}`);
  const log: LogEntry[] = [];
  let match = created.value;
  checkPosition(game, match);
  for (let step = 0; !game.outcome(match.state); step += 1) {
    demand(
      step < (options.mostSteps ?? Math.max(2000, 250 * start.seats)),
      'the match does not end',
    );
    const waiting = game.waitingFor(match.state);
    const seat = waiting[Math.floor(random() * waiting.length)];
    const move = seat === undefined ? null : freeze(options.chooseMove(match.state, seat, random));
    const due = deadline(game, match);
    if (seat === undefined || move === null) {
      demand(due !== null, 'the match is stuck: no move and no timer');
      const fired = advance(game, match, due);
      demand(same(fired, advance(game, throughJson(match), due)), 'a timer is not deterministic');
      match = fired;
    } else {
      checkJunk(game, match, move, seat);
      const now = match.now + Math.floor(random() * Math.min(1000, (due ?? Infinity) - match.now));
      const played = playMove(game, match, { move, seat, now });
      demand(played.ok, `${JSON.stringify(move)} was refused: ${played.ok || played.reason}`);
      const again = playMove(game, throughJson(match), throughJson({ move, seat, now }));
      demand(same(played, again), 'a move is not deterministic');
      log.push([now, seat, move]);
      match = played.value;
    }
    checkPosition(game, match);
  }
  demand(replay(game, match, throughJson(log)).ok, 'the log does not replay to the same state');
  const verified = verifyRecord(game, throughJson(matchResult(game, match, log).record), start);
  demand(verified.ok, `the record was refused: ${verified.ok || verified.reason}`);
  return log.length;
}

/**
 * Plays seeded matches and throws at the first breach of the contract: state that is not JSON,
 * mutation, chance from outside `ctx`, junk accepted, a score out of range, a match that sticks,
 * or a failed replay.
 */
export function checkConformance<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  options: ConformanceOptions<State, Move>,
): ConformanceReport {
  const report = { matches: 0, moves: 0 };
  for (const config of options.configs ?? [{}]) {
    for (const seats of new Set(options.seats ?? [game.seats.min, game.seats.max])) {
      for (let index = 0; index < (options.matches ?? 3); index += 1) {
        const start = freeze({ config, seats, seed: `conformance-${report.matches}` });
        try {
          JUNK.forEach((junk) => game.parseConfig(junk));
          report.moves += checkMatch(game, start, options);
        } catch (cause) {
          const fault = cause instanceof Error ? cause.message : String(cause);
          throw new Error(`Game "${game.id}": ${fault}, from ${JSON.stringify(start)}`, { cause });
        }
        report.matches += 1;
      }
    }
  }
  return report;
}
