import { readFileSync } from 'node:fs';
import { createMatch, playMove } from '@parlour/core';
import { unwrap } from '@parlour/core/testing';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  FRESH_START,
  isOutOfStep,
  journeySchema,
  magicCombat as game,
  meetEnemy,
  nextFight,
  parseEnemy,
  recordFight,
} from './index.ts';

const enemy = parseEnemy({
  name: 'Ember',
  magicType: 'Fire',
  physicality: 'Heavy',
  lives: 2,
}).value;
const WATER = { type: 'attack', element: 'Water', strength: 'Medium' };
const WIND = { ...WATER, element: 'Wind' };
const BLUNDER = { type: 'attack', element: 'Trees', strength: 'Light' };

function fight(journey, enemyId, ...moves) {
  const config = nextFight(journey, enemyId, enemy);
  const { state } = moves.reduce(
    (match, move) => unwrap(playMove(game, match, { move })),
    unwrap(createMatch(game, { config, seed: 's' })),
  );
  return v.parse(journeySchema, recordFight(journey, enemyId, game.view(state, 0)));
}

test('energy carries from fight to fight', () => {
  expect(fight(fight(FRESH_START, 'a', WATER, WIND), 'b', WATER, WIND)).toEqual({
    energy: 7,
    beaten: ['a', 'b'],
    unfinished: null,
  });
});

test('a beaten enemy can be fought again, but pays once for each fresh start', () => {
  const once = fight(FRESH_START, 'a', WATER, WIND);
  expect(once.energy).toBe(6);
  expect(fight(once, 'a', WATER, WIND)).toEqual(once);
});

test('no fight starts after a Defeat, until a fresh start at 5', () => {
  const lost = fight(FRESH_START, 'a', WATER, BLUNDER, BLUNDER, BLUNDER);
  expect(lost).toMatchObject({ energy: 0, unfinished: null });
  expect(nextFight(lost, 'b', enemy)).toBeNull();
  expect(nextFight(FRESH_START, 'b', enemy)).toEqual({ enemy, energy: 5, hasPaid: false });
});

test('a quit fight is kept until another enemy is viewed', () => {
  const quit = fight(FRESH_START, 'a', WATER);
  expect(meetEnemy(quit, 'a')).toBe(quit);
  expect(fight(quit, 'a', WIND).beaten).toEqual(['a']);
  expect(() => fight(quit, 'a', WATER)).toThrow('element-spent');
  expect(nextFight(quit, 'b', enemy).resume).toBeUndefined();
  expect(nextFight(meetEnemy(quit, 'b'), 'a', enemy).resume).toBeUndefined();
});

test('fleeing leaves nothing to resume', () => {
  expect(fight(FRESH_START, 'a', WATER, { type: 'flee' })).toEqual({ ...FRESH_START, energy: 4 });
});

test('a kept fight survives an edition that gives the enemy fewer lives', () => {
  const kept = { ...FRESH_START, unfinished: { enemyId: 'a', lives: 7, spent: [] } };
  expect(unwrap(game.parseConfig(nextFight(kept, 'a', enemy))).resume.lives).toBe(2);
});

test('what a book stored in format 1 opens and plays on', () => {
  const stored = JSON.parse(
    readFileSync(new URL('./fixtures/journey-v1.json', import.meta.url), 'utf8'),
  );
  expect(fight(v.parse(journeySchema, stored.value), 'Ember', WIND)).toEqual({
    energy: 7,
    beaten: ['Nixie', 'Ember'],
    unfinished: null,
  });
});

test('a fight is out of step once another has changed the energy or been paid', () => {
  const view = { energy: FRESH_START.energy, hasPaid: false, result: null };
  const paid = { ...FRESH_START, beaten: ['troll'] };
  expect(isOutOfStep(FRESH_START, 'troll', view)).toBe(false);
  expect(isOutOfStep({ ...FRESH_START, energy: 2 }, 'troll', view)).toBe(true);
  expect(isOutOfStep(paid, 'troll', view)).toBe(true);
  expect(isOutOfStep(paid, 'troll', { ...view, result: 'victory' })).toBe(false);
  expect(isOutOfStep({ ...FRESH_START, energy: 0 }, 'troll', null)).toBe(false);
  expect(isOutOfStep(FRESH_START, 'troll', null)).toBe(true);
});
