import { readFileSync } from 'node:fs';
import { createMatch, playMove } from '@parlour/core';
import { checkConformance, memoryStorage, openTestSession, unwrap } from '@parlour/core/testing';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  bestRoute,
  bestTry,
  dailyRun,
  dayOfRun,
  fightAt,
  magicCombat as game,
  matchupOf,
  openLanes,
  SPELLS,
  starsOf,
  STRENGTHS,
  triesSchema,
  tryOf,
} from '../index.ts';
import { cheapestOf, hitsOn } from './par.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const start = (run, seed = 's') => unwrap(createMatch(game, { config: { run }, seed }));
const after = (state, move) => unwrap(game.play(state, move, 0));
const SEEDS = Array.from({ length: 1000 }, (_, at) => `proof-${at}`);

const parMoves = ({ run: { path } }) =>
  bestRoute(path).flatMap(({ lane }, stage) => {
    const { enemy } = path[stage][lane];
    return cheapestOf(hitsOn(enemy), enemy.lives).map((move) => ({ ...move, lane }));
  });

/** Plays one fight with Heavy and the best unspent element. */
function fightHeavily(state, lane) {
  let fight = fightAt(state, lane);
  const edge = (spell) =>
    matchupOf(fight.enemy, spell).weakness - matchupOf(fight.enemy, spell).bonus;
  const spells = [...SPELLS].sort((a, b) => edge(b) - edge(a));
  for (const element of spells) {
    fight = fight.result
      ? fight
      : after(fight, { type: 'attack', element, strength: 'Heavy', lane });
  }
  return fight;
}

const heavyWinsSomehow = (state) =>
  state.run.result === 'victory' ||
  openLanes(state.run).some((lane) => heavyWinsSomehow(fightHeavily(state, lane)));

test('of 1,000 runs, all are won at par, and always Heavy loses most by every route', () => {
  const runs = SEEDS.map((seed) => start(seed).state);
  const atPar = runs.filter((state) => {
    const end = parMoves(state).reduce(after, state);
    return game.outcome(end)?.winners.length === 1 && end.energy === state.run.par;
  });
  expect(atPar).toHaveLength(1000);
  expect(runs.filter((state) => !heavyWinsSomehow(state))).toHaveLength(943);
}, 30_000);

test('no moves at all end above par, misses and flights included', () => {
  const moves = [0, 1, 2].flatMap((lane) =>
    SPELLS.flatMap((element) =>
      STRENGTHS.map((strength) => ({ type: 'attack', element, strength, lane })),
    ),
  );
  const first = start('proof-0').state;
  // Each position is kept with the most energy that reaches it.
  const seen = new Map([['', first]]);
  let most = 0;
  for (const state of seen.values()) {
    const open = openLanes(state.run);
    const tried = [...moves.filter(({ lane }) => open.includes(lane)), { type: 'flee' }];
    for (const { value: next } of tried
      .map((move) => game.play(state, move, 0))
      .filter(({ ok }) => ok)) {
      const { route, lane, result } = next.run;
      const fight = lane === null ? [] : [lane, next.lives, [...next.spent].sort()];
      const key = String([route.length, route.at(-1)?.lane, fight]);
      if (result) {
        most = Math.max(most, next.energy);
      } else if (next.energy > (seen.get(key)?.energy ?? 0)) {
        seen.delete(key);
        seen.set(key, next);
      }
    }
  }
  expect(most).toBe(first.run.par);
}, 30_000);

test('a day’s run is the one that was pinned', () => {
  const pinned = JSON.parse(fixture('daily-runs-v1.json'));
  expect(Object.keys(pinned)).toHaveLength(3);
  for (const [day, { path, par }] of Object.entries(pinned)) {
    expect(start(dailyRun(day), day).state.run).toMatchObject({ path, par });
    expect(dayOfRun(dailyRun(day))).toBe(day);
  }
  expect(['daily-2027-13-01', 'mine'].map(dayOfRun)).toEqual([null, null]);
});

test('`true` deals from the match’s seed, and names a seed that deals the same again', () => {
  const { run } = start(true, 'a').state;
  expect(start(true, 'b').state.run.path).not.toEqual(run.path);
  expect(start(run.seed, 'b').state.run).toEqual(run);
});

test('the first blow commits to an enemy, and fleeing leads back to the fork for 1 energy', () => {
  const { state } = start('proof-0');
  const [blow] = parMoves(state);
  const other = { ...blow, lane: (blow.lane + 1) % 3 };
  expect(game.play(state, { ...blow, lane: undefined }, 0).reason).toBe('lane-closed');
  expect(game.play(state, { type: 'flee' }, 0).reason).toBe('not-fighting');
  const fighting = after(state, blow);
  expect(game.play(fighting, other, 0).reason).toBe('lane-closed');
  const fled = after(fighting, { type: 'flee' });
  expect(openLanes(fled.run)).toEqual([0, 1, 2]);
  expect(fightAt(fled, blow.lane)).toMatchObject({
    energy: fighting.energy - 1,
    lives: fighting.enemy.lives,
    spent: [],
  });
});

test('only the last Victory ends a run, and par scores in full', () => {
  let match = start('proof-1');
  for (const move of parMoves(match.state)) {
    expect(game.outcome(match.state)).toBeNull();
    match = unwrap(playMove(game, match, { move }));
  }
  const { par } = match.state.run;
  expect(game.score(match.state, 0)).toEqual({ points: 6 + par, outOf: 6 + par });
  expect(tryOf(match.state)).toEqual({ seed: 'proof-1', energy: par, par });
});

test.each([{ run: '' }, { run: 'x'.repeat(101) }, { run: 3 }, { run: true, energy: 9 }])(
  '%j is refused',
  (config) => {
    expect(game.parseConfig(config).reason).toBe('bad-run');
  },
);

test('a run keeps the contract', () => {
  const any = (items, random) => items[Math.floor(random() * items.length)];
  const report = checkConformance(game, {
    configs: [{ run: true }, { run: 'proof-2' }],
    chooseMove(state, _, random) {
      const lane = any(openLanes(state.run), random);
      const { enemy, spent } = fightAt(state, lane);
      const hit = hitsOn(enemy).find(({ element }) => !spent.includes(element));
      return state.run.lane !== null && random() < 0.1 ? { type: 'flee' } : { ...hit, lane };
    },
  });
  expect(report.moves).toBeGreaterThan(5 * report.matches);
});

test('a run saved in format 1 opens and is won', async () => {
  const storage = memoryStorage();
  storage.setItem('parlour:save:magic-combat', fixture('run-save-v1.json'));
  const session = openTestSession(game, { storage });
  const { view } = session.getSnapshot();
  for (const move of parMoves(view).slice(view.moves)) {
    unwrap(await session.send(move));
  }
  expect(view.run.route).toHaveLength(1);
  expect(session.getSnapshot().outcome).toEqual({ winners: [0] });
});

test('the best try is the win nearest its par, and stars count down from par', () => {
  const tries = v.parse(triesSchema, JSON.parse(fixture('runs-v1.json')).value);
  expect(tries.map(starsOf)).toEqual([0, 1, 2, 3]);
  expect(bestTry(tries)).toBe(tries[3]);
  expect(bestTry(tries.slice(0, 3))).toBe(tries[2]);
  expect(bestTry(tries.slice(0, 1))).toBeNull();
});
