import { parseEnemy } from '@parlour/magic-combat';
import { expect, test } from 'vitest';
import { ARROWS, elementHighlights, enemyHighlights } from './highlights.ts';

const guide = (magicType, magicConfig) =>
  enemyHighlights(parseEnemy({ name: 'Foe', physicality: 'Light', magicType, magicConfig }).value);

const lit = (highlights) =>
  ARROWS.map(({ from, to }) => `${from}>${to} ${highlights.arrow(from, to)}`).filter(
    (arrow) => !arrow.endsWith('neutral'),
  );

test('pointing at an element lights its arrows out and in', () => {
  expect(lit(elementHighlights('Earth'))).toEqual([
    'Trees>Earth threat',
    'Earth>Lightning advantage',
  ]);
});

test('a double-edged element is marked as such', () => {
  const { own, node } = guide(['Water', 'Earth']);
  expect(own).toEqual(['Water', 'Earth']);
  expect(['Lightning', 'Trees', 'Fire', 'Sun'].map(node)).toEqual([
    'double-edged',
    'advantage',
    'threat',
    'neutral',
  ]);
});

test('only arrows that apply in the fight are lit', () => {
  const magicConfig = { givesWeakness: [false, true], givesBonus: [true, false] };
  expect(lit(guide(['Fire', 'Lifeforce'], magicConfig))).toEqual([
    'Fire>Trees threat',
    'Lightning>Lifeforce advantage',
  ]);
});

test('an arrow between two of the enemy’s elements works both ways', () => {
  expect(guide(['Fire', 'Wind']).arrow('Wind', 'Fire')).toBe('double-edged');
});
