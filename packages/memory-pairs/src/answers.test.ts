import { createMatch, playMove } from '@parlour/core';
import { checkRace, unwrap } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { memoryPairsBot } from './bot.ts';
import { memoryPairs as game } from './index.ts';

test('a race keeps the contract', () => {
  const chooseMove = (state, _seat, random) =>
    state.open.length === 2
      ? null
      : memoryPairsBot.choose({ seen: game.seen(state), level: 2, seed: String(random()) });
  const configs = [{}, { deck: 'complement-pairs' }];
  expect(checkRace(game, { configs, chooseMove }).matches).toBe(6);
});

test('a blind miss is no answer, and a known card that is chosen wrongly is a named slip', () => {
  let match = unwrap(createMatch(game, { config: { pairs: 9, largest: 9 }, seed: 's' }));
  function turn(...wanted) {
    return wanted.flatMap(([kind, value]) => {
      const { state, now } = match;
      const card = state.cards.findIndex((each) => each.kind === kind && each.value === value);
      match = unwrap(playMove(game, match, { move: { type: 'flip', card }, now: now + 1000 }));
      return game.answers(state, match.state, 0);
    });
  }
  expect(turn(['numeral', 2], ['abacus', 4])).toEqual([]);
  expect(turn(['abacus', 7], ['numeral', 2])).toEqual([
    { item: '7', given: '2', right: false, slip: 'five-missed' },
  ]);
  expect(turn(['numeral', 7], ['abacus', 7])).toEqual([{ item: '7', given: '7', right: true }]);
});
