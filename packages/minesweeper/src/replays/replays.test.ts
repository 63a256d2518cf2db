import { readFileSync } from 'node:fs';
import { createMatch, playMove } from '@parlour/core';
import { unwrap } from '@parlour/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { minesweeper } from '../index.ts';
import { withGame } from '../records.ts';
import {
  mergeReplays,
  movesInHistory,
  openReplay,
  replayFor,
  replayOf,
  withReplay,
} from '../replays.ts';

/** Plays the moves that the rules allow, and gives the log and the view after each. */
function play(config, timed) {
  let match = unwrap(createMatch(minesweeper, { config, seed: 's' }));
  const [log, past] = [[], [{ view: minesweeper.view(match.state, 0), now: 0 }]];
  for (const [wait, move] of timed) {
    const entry = [match.now + wait, move.type === 'deal' ? 'dealer' : 0, move];
    const played = playMove(minesweeper, match, { now: entry[0], seat: entry[1], move });
    if (played.ok) {
      match = played.value;
      log.push(entry);
      past.push({ view: minesweeper.view(match.state, 0), now: match.now });
    }
  }
  const history = { moves: log.length, viewAt: async (step) => past[step] };
  return { log, past, history, view: past.at(-1).view };
}

const reveal = (cell) => ({ type: 'reveal', cell });
const cell = fc.nat(35);
const click = fc.oneof(
  { weight: 1, arbitrary: fc.record({ type: fc.constantFrom('reveal', 'chord'), cell }) },
  { weight: 8, arbitrary: fc.record({ type: fc.constant('flag'), cell, question: fc.boolean() }) },
);
const look = ({ cells, questions = [] }) => ({ cells, questions });

test('any game plays back click for click, from its log or from its history', async () => {
  const games = fc.array(fc.tuple(fc.nat(900), click), { maxLength: 90, size: 'max' });
  const everyCell = Array.from({ length: 36 }, (_, at) => [
    [10, reveal(at)],
    [10, { type: 'flag', cell: at }],
    [10, reveal(at)],
  ]).flat();
  const property = fc.asyncProperty(games, async (timed) => {
    const { view, log, past, history } = play({ width: 6, height: 6, mines: 6 }, [
      ...timed,
      ...everyCell,
    ]);
    for (const moves of [log, await movesInHistory(history)]) {
      const { times, viewAt } = unwrap(openReplay(replayOf(view, moves)));
      expect(times).toEqual(log.map(([now]) => Math.max(now - view.startedAt, 0)));
      expect(past.map((_, step) => look(viewAt(step)))).toEqual(past.map((at) => look(at.view)));
    }
  });
  await fc.assert(property, { numRuns: 12, seed: 1 });
});

const LAYOUT = [0, 21, 23];
const WIN = [4, 20, 22, 24].map((at) => [1000, reveal(at)]);

test('a no-guess game begins at the reveal that was dealt for, and leaves out help', async () => {
  const { view, log, history } = play({ width: 5, height: 5, mines: 3, noGuess: true }, [
    [5, reveal(0)],
    [5, { type: 'deal', layout: null }],
    WIN[0],
    [300, { type: 'deal', layout: LAYOUT }],
    [0, { type: 'assist' }],
    ...WIN.slice(1),
  ]);
  for (const moves of [log, await movesInHistory(history)]) {
    expect(replayOf(view, moves).moves).toBe('r4+0 r20+1000 r22+1000 r24+1000');
  }
});

const { value: KEPT } = JSON.parse(
  readFileSync(new URL('../fixtures/replays-v1.json', import.meta.url), 'utf8'),
);
const [REPLAY] = Object.values(KEPT);

test('a version 1 replay is found by its record, and is kept while that holds a place', () => {
  const { view, log } = play({ width: 5, height: 5, layout: LAYOUT, origin: 'daily' }, WIN);
  const records = withGame({}, view, 7);
  expect(withReplay(records, {}, view, replayOf(view, log))).toEqual(KEPT);
  expect(withReplay(records, KEPT, view, REPLAY)).toBe(KEPT);
  expect(unwrap(openReplay(replayFor(KEPT, records.daily[0]))).viewAt(4).status).toBe('won');
  const quicker = Array.from({ length: 10 }, (_, at) => [`game${at}`, at, 900, 4, 4]);
  expect(mergeReplays({ daily: [...records.daily, ...quicker] }, KEPT, {})).toEqual({});
});

test.each([
  { moves: '' },
  { moves: 'r4+0 r20+1000' },
  { moves: `x1+0 ${REPLAY.moves}` },
  { moves: `${REPLAY.moves} r0+1` },
  { board: 'ms1-5x5' },
])('a replay with %j is refused', (damage) => {
  expect(openReplay({ ...REPLAY, ...damage })).toEqual({ ok: false, reason: 'replay-damaged' });
});
