import { expect, test } from 'vitest';
import { explainMove } from '../bot.ts';
import { after, classical, modern } from '../fixtures/games.js';
import { readPly } from '../records/notation.ts';

const standing = after(modern('G3=C4 G4=C6 J8=C8 P2=P', 'A4=T12 P7=T16'), 'J8-G5');

test.each([
  ['wins', modern('N2=T72', 'C2=T12 A1=S49', { points: 2 }), 'N2xC2', []],
  ['breaks-harmony', standing, 'A4xG4', []],
  ['makes-harmony', modern('G3=C4 G4=C6 J8=C8', 'A8=S361'), 'J8-G5', []],
  ['captures', modern('N2=T72', 'C2=T12 A7=S225'), 'N2xC2', []],
  ['trades', modern('N2=T72', 'C2=T12 B1=C9'), 'N2xC2', ['C2']],
  ['prevents-loss', modern('P5=S289', 'J3=C5 J4=C7 G8=C9'), 'P5-J5', []],
  ['forks', modern('J7=C4 P1=S289', 'K4=T12 G8=T16'), 'J7-I6', ['G8', 'K4']],
  ['rescues', modern('K4=C4 P1=S289', 'G4=T12'), 'K4-L5', ['K4']],
  ['prepares-harmony', modern('G3=C4 I2=C6 J8=C8', 'A8=S361'), 'I2-G4', []],
  ['threatens', classical('L5=C4 P1=S289', 'G4=T12'), 'L5-K5', ['G4']],
  ['advances', classical('M4=C4', 'A8=S361'), 'M4-L4', []],
  ['waits', classical('M4=C4', 'A8=S361'), 'M4-M5', []],
  ['best-found', modern('K4=C4 P1=S289', 'G4=T12'), 'P1-P2', []],
])('a move that %s is told so', (reason, view, ply, cells) => {
  expect(explainMove(view, readPly(ply, true))).toMatchObject({ reason, cells });
});

test('an illegal move is named', () => {
  expect(() => explainMove(standing, readPly('A4-B5', true))).toThrow(/A4-B5 is refused/);
});
