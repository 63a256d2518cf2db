import { describe, expect, test } from 'vitest';
import { after, modern, refusal, start } from '../fixtures/games.js';
import { legalMoves } from '../index.ts';

const FAR = 'A8=S361';

test.each([
  ['J4=C16', 'H6=T16', 'equality', '16 = 16', []],
  ['J4=C36', 'H6=C9', 'multiple', '36 = 4 × 9', []],
  ['J4=C4', 'H6=T12', 'divisor', '3 × 4 = 12', []],
  ['J4=C16 P1=T9', 'H6=C25', 'sum', '16 + 9 = 25', ['P1']],
  ['J4=C16 P1=T9', 'H6=C7', 'difference', '16 − 9 = 7', ['P1']],
  ['J4=C2 P1=T9', 'H6=C7', 'difference', '9 − 2 = 7', ['P1']],
])('%s lands on %s by %s', (white, black, relation, sum, helpers) => {
  const view = after(modern(white, `${black} ${FAR}`), 'J4xH6');
  expect(view.last.captures).toMatchObject([{ way: 'landing', relation, sum, helpers }]);
  expect(view.moves).toEqual(['J4xH6']);
});

test('a pyramid attacks and is attacked by any one face, and helps nobody', () => {
  expect(after(modern('I5=P', `H6=C7 ${FAR}`), 'I5xH6').last.captures[0].sum).toBe('49 = 7 × 7');
  expect(after(modern('J6=T25', `H6=P ${FAR}`), 'J6xH6')).toMatchObject({
    score: { white: 5 },
    ending: null,
  });
  expect(refusal(modern('J4=C16 P1=P', 'H6=C9'), 'J4xH6')).toBe('no-relation');
});

test.each([
  ['M3-L3', 'modern-circle-stride'],
  ['N1-M2', 'modern-triangle-stride'],
  ['O8-M7', 'modern-square-stride'],
  ['O2-M2', 'modern-pyramid-stride'],
  ['O3-L3', 'path-blocked'],
  ['N1-N2', 'own-piece'],
  ['H4-H5', 'no-piece'],
  ['C1-D1', 'not-your-piece'],
  ['N1-M1*M3', 'ambush-no-enemy'],
  ['N1-M1*A8', 'ambush-out-of-reach'],
])('%s from the start is refused as %s', (ply, reason) => {
  expect(refusal(start(), ply)).toBe(reason);
});

describe('an ambush', () => {
  const view = modern('K4=T6 J6=C2 P1=S289 K1=T9', `H4=T12 ${FAR}`);

  test('follows any other piece’s move', () => {
    expect(after(view, 'P1-P2*H4')).toMatchObject({
      moves: ['P1-P2*H4'],
      score: { white: 2 },
      last: { captures: [{ way: 'ambush', sum: '6 × 2 = 12', helpers: ['K4', 'J6'] }] },
    });
  });

  test('never counts the piece that moved', () => {
    expect(refusal(view, 'K4-J4*H4')).toBe('ambush-out-of-reach');
  });

  test('is judged after the move, which may open a line or close it', () => {
    const screened = modern('K4=T6 J6=C2 I4=S289', `H4=T12 ${FAR}`);
    expect(refusal(screened, 'I4-I1*H4')).toBeUndefined();
    expect(refusal(screened, 'I4-I5*H4')).toBe('ambush-out-of-reach');
  });

  test('needs the numbers to fit', () => {
    expect(refusal(modern('K4=T6 J6=C4 P1=S289', 'H4=T12'), 'P1-P2*H4')).toBe('ambush-no-relation');
  });
});

describe('a harmony', () => {
  test.each([
    ['G3=C4 G4=C6 J8=C8', 'J8-G5', 'arithmetic', [4, 6, 8]],
    ['G3=C4 G4=C6 P5=T9', 'P5-G5', 'geometric', [4, 6, 9]],
    ['E3=S45 F4=S15 P5=T9', 'P5-G5', 'harmonic', [9, 15, 45]],
    ['G3=C16 G4=P P5=T81', 'P5-G5', 'geometric', [16, 36, 81]],
  ])('%s wins after the reply to %s', (white, ply, kind, numbers) => {
    const standing = after(modern(white, FAR), ply);
    expect(standing).toMatchObject({ ending: null, harmonies: [{ kinds: [kind], numbers }] });
    expect(after(standing, 'A8-B8').ending).toEqual({ winner: 'white', by: 'harmony' });
  });

  test.each([
    ['its middle term is at an end', 'G3=C6 G4=C4 J8=C8', 'J8-G5'],
    ['one piece is in its own half', 'G3=C4 H3=C6 J4=C8', 'J4-I3'],
    ['there is a gap', 'G2=C4 G4=C6 I8=C8', 'I8-G6'],
  ])('is none if %s', (_, white, ply) => {
    expect(after(modern(white, FAR), ply).harmonies).toEqual([]);
  });

  test('is broken by a capture, and beaten by points', () => {
    const standing = (points) =>
      after(modern('G3=C4 G4=C6 J8=C8 P1=T6', 'A4=T12 A1=T30', { points }), 'J8-G5');
    expect(after(standing(30), 'A4xG4')).toMatchObject({ harmonies: [], ending: null });
    expect(after(standing(30), 'A1xP1').ending).toEqual({ winner: 'white', by: 'harmony' });
    expect(after(standing(2), 'A1xP1').ending).toEqual({ winner: 'black', by: 'points' });
  });

  test('puts off an automatic draw', () => {
    const stale = { ...modern('G3=C4 G4=C6 J8=C8', FAR, { repetitionDraw: false }), quiet: 99 };
    expect(after(stale, 'J8-G5').ending).toBeNull();
    expect(after(stale, 'J8-I7').ending.by).toBe('no-captures');
  });
});

test('a side with no move loses, and a finished game has no moves', () => {
  const view = after(modern('C3=C8', 'A1=C7', { points: 0 }), 'C3-B2');
  expect(view.ending).toEqual({ winner: 'white', by: 'exhaustion' });
  expect(legalMoves(view)).toEqual([]);
});
