import type { Answer, Game } from '../game.ts';
import { advance, createMatch, deadline, playMove, type Match } from '../match.ts';
import type { MatchRecord } from '../records/record.ts';

/** Far more than a round has. Later ones are not kept. */
const MOST_ANSWERS = 300;

export type TimedAnswer = Answer & { ms: number };

/** What a player who is alone in a match has answered so far. */
export interface AnswerSheet {
  answers: TimedAnswer[];
  /** The match time from which the next answer is timed. */
  askedAt: number;
}

/** The sheet after one move or timer, which happened at `now`. */
export function noteAnswers<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  sheet: AnswerSheet,
  [before, after]: [State, State],
  now: number,
): AnswerSheet {
  const askedAt = game.waitingFor(before).includes(0) ? sheet.askedAt : now;
  const given = (game.answers?.(before, after, 0) ?? []).map(
    ({ item, given, right, slip, ms }): TimedAnswer => ({
      item,
      given,
      right,
      ...(slip && { slip }),
      ms: ms ?? (given === null ? 0 : now - askedAt),
    }),
  );
  return given.length === 0
    ? { answers: sheet.answers, askedAt }
    : { answers: [...sheet.answers, ...given].slice(0, MOST_ANSWERS), askedAt: now };
}

/** The answers in the record of a match for one, which `verifyRecord` must have passed. */
export function answersIn<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  { config, seed, began, endedAt, moves }: MatchRecord,
): TimedAnswer[] {
  const start = createMatch(game, { config, seed, now: began });
  if (!start.ok || !game.answers) {
    return [];
  }
  let match = start.value;
  let sheet: AnswerSheet = { answers: [], askedAt: began };
  function stepTo(next: Match<Config, State>): void {
    sheet = noteAnswers(game, sheet, [match.state, next.state], next.now);
    match = next;
  }
  function waitUntil(now: number): void {
    for (let due = deadline(game, match); due !== null && due <= now; due = deadline(game, match)) {
      stepTo(advance(game, match, due));
    }
  }
  for (const [now, seat, move] of moves) {
    waitUntil(now);
    const played = playMove(game, match, { move, seat, now });
    stepTo(played.ok ? played.value : match);
  }
  waitUntil(endedAt);
  return sheet.answers;
}
