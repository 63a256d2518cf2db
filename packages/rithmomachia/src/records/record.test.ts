import { readFileSync } from 'node:fs';
import { unwrap } from '@parlour/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomGame, start, TEST_POSITION } from '../fixtures/games.js';
import {
  exportGame,
  importGame,
  nextGameConfig,
  rematchConfig,
  restartFor,
  startingView,
} from '../index.ts';
import { playAs } from '../rules/rithmomachia.ts';

function viewOf(text, fallback) {
  const { config, moves } = unwrap(importGame(text, fallback));
  return moves.reduce(
    (view, { side, move }) => unwrap(playAs(view, move, side)),
    startingView(config),
  );
}

test.each([
  {},
  { points: 0, position: TEST_POSITION, quietDraw: false },
  { rules: 'classical', common: 'lawsuit', proper: null, digits: 5 },
])('a game of %j survives export and import', (config) => {
  const view = randomGame(config, 'record', 150).at(-1);
  expect(viewOf(exportGame(view))).toEqual(view);
});

test('a version 1 record opens, and is written the same', () => {
  const text = readFileSync(new URL('../fixtures/game-v1.txt', import.meta.url), 'utf8');
  expect(viewOf(text).ending).toEqual({ winner: 'black', by: 'resignation' });
  expect(exportGame(viewOf(text))).toBe(text);
  expect(viewOf(text.replace('0-1', '1/2-1/2')).ending.by).toBe('agreement');
});

test('bare moves are read loosely, under the settings at hand', () => {
  expect(viewOf('1.n2xc2\r\n1... c1×c2').moves).toEqual(['N2xC2', 'C1xC2']);
  expect(viewOf('M3-L3', { rules: 'classical' }).config.rules).toBe('classical');
});

test.each([
  ['1. N1-M1 C1-D1 2. M3-L3 nonsense', 'modern-circle-stride', 2, 'white', 'M3-L3'],
  ['1. N1-M1 Q9-Z0', 'bad-notation', 1, 'black', 'Q9-Z0'],
  ['N1xM1', 'captures-differ', 1, 'white', 'N1xM1'],
  ['[rules "classical"] M3-L3*D3', 'captures-differ', 1, 'white', 'M3-L3*D3'],
  ['[points "2"] N2xC2 C1xC2', 'match-over', 1, 'black', 'C1xC2'],
])('%s names its first bad move', (record, reason, number, side, text) => {
  expect(importGame(record)).toEqual({ ok: false, reason, at: { number, side, text } });
});

test.each([
  [' ', 'record-empty'],
  ['[rithmomachia "2"]', 'record-newer'],
  ['[rules "chess"]', 'bad-rules'],
  ['[colour "red"]', 'unknown-setting'],
  ['[whitePieces "A1=C2"]', 'bad-position'],
  ['[points "2"] N2xC2 0-1', 'result-differs'],
])('%j is refused as %s', (text, reason) => {
  expect(importGame(text)).toEqual({ ok: false, reason });
});

test('a huge text is refused, and no text throws', () => {
  expect(importGame('N1-M1 '.repeat(5001)).reason).toBe('record-too-long');
  expect(importGame('['.repeat(200_001)).reason).toBe('record-too-long');
  fc.assert(fc.property(fc.string(), (text) => typeof importGame(text).ok === 'boolean'));
});

test.each([null, TEST_POSITION])('an imported position starts no later game', (position) => {
  const { config: before } = start({ position, white: 1 });
  const load = (text, current) => restartFor(importGame(text, current).value, current);
  const first = load('[whitePieces "K4=T9"] [blackPieces "F4=C25"] 1. K4-J4', before);
  expect(first.moves).toEqual([{ seat: 1, move: { type: 'move', from: 'K4', to: 'J4' } }]);
  expect(start(first.config).board.filter(Boolean)).toHaveLength(2);
  const second = load('[whitePieces "K5=T9"] [blackPieces "F4=C25"]', start(first.config).config);
  expect(nextGameConfig(start(second.config).config)).toStrictEqual(before);
  expect(rematchConfig(second.config)).toStrictEqual({ ...before, white: 0 });
});
