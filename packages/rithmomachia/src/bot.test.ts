import { unnamedPlayers } from '@parlour/core';
import { manualClock, openTestSession, unwrap } from '@parlour/core/testing';
import { afterEach, expect, test, vi } from 'vitest';
import { chooseMove, chooseReply, rithmomachiaBot } from './bot.ts';
import { moveOf } from './computer/compact-board.ts';
import { after, classical, modern, randomGame, start, TEST_POSITION } from './fixtures/games.js';
import { applyMove, legalMoves, rithmomachia } from './index.ts';
import { compactBoardOf } from './computer/think.ts';

afterEach(() => vi.restoreAllMocks());

const nameOf = ({ from, to, ambush }) => `${from}-${to}${ambush ? `*${ambush}` : ''}`;

/** Without a clock, so that a busy machine changes nothing. Each look at the time costs 1 ms. */
function choose(view, options) {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => (now += 1));
  return chooseMove(view, { seed: 'test', timeMs: 300, ...options });
}

const summary = ({ squares, alive, advanced, score, layers, turn, quiet }) =>
  [squares, alive, advanced, score, layers, turn, quiet].join(' ');

function captureList(board, start) {
  const end = board.generate(start, 'captures');
  return [board.moves, board.catches].map((list) => list.slice(start, end).join());
}

const CROWDED = {
  white: 'G4=C4 G5=T6 H6=T9 J2=S45 H2=P I3=C36 F4=C2 I5=C16 E4=C8 J6=S25',
  black: 'E5=T12 J7=C81 H3=C49 H5=P D6=S28 E2=T16 I4=C9 J4=C3 K5=C5 I6=C7',
};

test.each([
  {},
  { points: 0, position: TEST_POSITION },
  { points: 0, position: CROWDED },
  { rules: 'classical', bodies: 12 },
  { rules: 'classical', position: CROWDED, common: 'goods', goods: 300 },
  { rules: 'classical', position: CROWDED, common: 'honour-and-lawsuit', proper: 'big' },
])('the compact board agrees with the rules on random games of %j', (config) => {
  for (let seed = 0; seed < (config.position ? 5 : 2); seed += 1) {
    const views = randomGame(config, `${seed}`, 200);
    views.slice(0, -1).forEach((view, ply) => {
      const next = views[ply + 1];
      const board = compactBoardOf(view);
      const before = summary(board);
      const moves = [...board.moves.subarray(0, board.generate(0, 'all'))];
      const names = moves.map((move) => nameOf(moveOf(move)));
      expect([...names].sort()).toEqual(legalMoves(view).map(nameOf).sort());

      const played = next.moves.at(-1).replace('x', '-');
      const index = names.indexOf(view.config.rules === 'modern' ? played : played.slice(0, 5));
      board.make(moves[index], board.catches[index]);
      expect(summary(board)).toBe(summary(compactBoardOf(next)));
      expect(captureList(board, moves.length)).toEqual(captureList(compactBoardOf(next), 0));
      const { winner, by } = next.ending ?? {};
      if (by !== 'exhaustion') {
        expect(board.verdict()).toBe(winner ? (winner === next.turn ? 1 : -1) : 0);
      }
      expect(by !== 'repetition' || board.isRepeated()).toBe(true);
      board.unmake(moves[index]);
      expect(summary(board)).toBe(before);
    });
  }
});

test.each([1, 2, 3, 4, 5])('level %i takes a win in one move', (level) => {
  const onPoints = modern('N2=T72 P8=S25', 'C2=T12 A1=S49', { points: 2 });
  expect(nameOf(choose(onPoints, { level }))).toBe('N2-C2');
  const byBody = classical('J4=C16 P8=S25', 'H4=T16 A1=S49', { bodies: 1 });
  expect(nameOf(choose(byBody, { level }))).toBe('J4-I4');
});

test.each([3, 4, 5])('level %i makes a harmony, and breaks one before taking more', (level) => {
  const view = modern('G3=C4 G4=C6 J8=C8 P1=S289', 'A8=S361');
  expect(nameOf(choose(view, { level }))).toBe('J8-G5');
  const standing = after(modern('G3=C4 G4=C6 J8=C8 P2=P', 'A4=T12 P7=T16'), 'J8-G5');
  expect(nameOf(choose(standing, { level }))).toBe('A4-G4');
});

test.each(['modern', 'classical'])('level 4 beats level 1 under %s rules', (rules) => {
  let view = start({ rules });
  while (!view.ending) {
    const options = { level: view.turn === 'white' ? 1 : 4, seed: `${view.moves.length}` };
    view = unwrap(applyMove(view, choose(view, options)));
  }
  expect(view.ending.winner).toBe('black');
});

test('it stops when its time is up, with a legal move even from no time', () => {
  const view = start({ position: CROWDED });
  for (const timeMs of [0, 20]) {
    expect(legalMoves(view)).toContainEqual(choose(view, { level: 5, timeMs }));
    expect(Date.now()).toBeLessThanOrEqual(timeMs + 3);
  }
});

test('a seed fixes the move, and seeds differ', () => {
  const moves = [...'abcdefa'].map((seed) => nameOf(choose(start(), { level: 1, seed })));
  expect(moves.at(-1)).toBe(moves[0]);
  expect(new Set(moves).size).toBeGreaterThan(2);
});

test('bad options and a finished game are named', () => {
  expect(() => chooseMove(start(), { level: 6 })).toThrow(/level must be/);
  expect(() => chooseMove(start(), { level: 1, timeMs: NaN })).toThrow(/timeMs/);
  expect(() => chooseMove({ ...start(), ending: {} }, { level: 1 })).toThrow(/over/);
});

test('it takes a draw when far behind, and otherwise declines and plays on', async () => {
  const offer = { by: 'white', ply: 0, declined: false };
  const behind = { ...start(), offer, score: { white: 20, black: 0 } };
  expect(chooseReply(behind, { seat: 1, level: 1 })).toEqual({ type: 'accept-draw' });

  const clock = manualClock();
  const players = unnamedPlayers(2).map((player, seat) => ({ ...player, computer: seat || null }));
  const config = { rules: 'classical' };
  const session = openTestSession(rithmomachia, { config, clock, players, agent: rithmomachiaBot });
  await session.send({ type: 'offer-draw' });
  await session.send({ type: 'move', from: 'M3', to: 'L3' });
  await clock.tick(1000);
  expect(session.getSnapshot().view.offer.declined).toBe(true);
  await clock.tick(1000);
  expect(session.getSnapshot().view.moves).toHaveLength(2);
});
