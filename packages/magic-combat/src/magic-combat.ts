import { defineGame, parseWith, refuse, wholeNumber } from '@parlour/core';
import * as v from 'valibot';
import { parseConfig, type MagicCombatConfig } from './config.ts';
import { findElement, findStrength, SPELLS, STRENGTHS } from './elements.ts';
import { beginFight, playFight, type MagicCombatMove } from './fight.ts';
import { LANES } from './run/path.ts';
import { beginRun, playRun, runScore, seedFrom } from './run/run.ts';
import { resultOf, type MagicCombatView } from './view.ts';

const moveSchema = v.variant('type', [
  v.object({
    type: v.literal('attack'),
    element: v.pipe(v.unknown(), v.transform(findElement), v.picklist(SPELLS)),
    strength: v.pipe(v.unknown(), v.transform(findStrength), v.picklist(STRENGTHS)),
    lane: v.optional(wholeNumber(0, LANES - 1)),
  }),
  v.object({ type: v.literal('flee') }),
]);

export const magicCombat = defineGame<
  MagicCombatConfig,
  MagicCombatView,
  MagicCombatMove,
  MagicCombatView
>({
  id: 'magic-combat',
  version: 1,
  seats: { min: 1, max: 1 },
  parseConfig,
  parseMove: (input) => parseWith(moveSchema, input, 'bad-move'),
  setup({ enemy, energy, hasPaid = false, resume, run }, _, { random }) {
    return run
      ? beginRun(run === true ? seedFrom(random) : run)
      : { ...beginFight(enemy, energy), ...resume, hasPaid };
  },
  play(state, move, by) {
    if (by !== 0) {
      return refuse('not-your-turn');
    }
    return state.run ? playRun(state, state.run, move) : playFight(state, move);
  },
  view: (state) => state,
  waitingFor: (state) => (resultOf(state) ? [] : [0]),
  outcome(state) {
    const result = resultOf(state);
    return result && { winners: result === 'victory' ? [0] : [] };
  },
  score: ({ enemy, lives, energy, run }) =>
    run ? runScore(run, energy) : { points: enemy.lives - lives, outOf: enemy.lives },
});
