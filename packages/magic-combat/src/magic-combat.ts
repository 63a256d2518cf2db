import { defineGame, ok, parseWith, refuse } from '@parlour/core';
import * as v from 'valibot';
import { parseConfig, type MagicCombatConfig } from './config.ts';
import { findElement, findStrength, SPELLS, STRENGTHS } from './elements.ts';
import { attack, flee, type MagicCombatMove, type MagicCombatView } from './fight.ts';

const moveSchema = v.variant('type', [
  v.object({
    type: v.literal('attack'),
    element: v.pipe(v.unknown(), v.transform(findElement), v.picklist(SPELLS)),
    strength: v.pipe(v.unknown(), v.transform(findStrength), v.picklist(STRENGTHS)),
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
  setup: ({ enemy, energy, hasPaid = false, resume }) => ({
    enemy,
    energy,
    lives: resume?.lives ?? enemy.lives,
    spent: resume?.spent ?? [],
    hasPaid,
    moves: 0,
    last: null,
    result: null,
  }),
  play(fight, move, by) {
    if (by !== 0) {
      return refuse('not-your-turn');
    }
    if (move.type === 'flee') {
      return ok(flee(fight));
    }
    return fight.spent.includes(move.element)
      ? refuse('element-spent')
      : ok(attack(fight, move.element, move.strength));
  },
  view: (fight) => fight,
  waitingFor: ({ result }) => (result ? [] : [0]),
  outcome: ({ result }) => result && { winners: result === 'victory' ? [0] : [] },
  score: ({ enemy, lives }) => ({ points: enemy.lives - lives, outOf: enemy.lives }),
});
