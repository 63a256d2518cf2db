import { openTestSession } from '@parlour/core/testing';
import { BESTIARY, magicCombat } from '@parlour/magic-combat';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Challenge, MagicCombat, MagicCombatPlay } from './index.ts';
import { commandFor } from './play/keys.ts';
import { Report } from './play/report.tsx';

const textOf = (element) =>
  renderToString(element)
    .replace(/<[^>]*>/g, '')
    .replace(/\s+/g, ' ');

async function after(move, config) {
  const session = openTestSession(magicCombat, { config });
  await session.send(move);
  return session;
}

test('the game and a challenge render on a server', () => {
  expect(textOf(<MagicCombat locale="de" />)).toContain('Angreifen');
  const props = { enemy: BESTIARY[0].enemy, enemyId: 'a', saveKey: 'book' };
  expect(textOf(<Challenge {...props} isFighting={false} />)).toMatch(/Pyrax 5.*Battle!/);
  expect(textOf(<Challenge {...props} isFighting />)).toContain('Attack');
});

test('the popup explains both scores and Heavy’s cost', async () => {
  const enemy = { name: 'Wight', magicType: 'Undead', physicality: 'Heavy', powerBonus: 1 };
  const session = await after({ type: 'attack', element: 'Life', strength: 'Heavy' }, { enemy });
  expect(textOf(<Report view={session.getSnapshot().view} />).trim()).toBe(
    'Repelled You 5 = Heavy 3 + weakness 2 Enemy 6 = Heavy 3 + power 1 + bonus 2 Heavy attack: −1 energy Fell short: −1 energy',
  );
});

test('fleeing to no energy shows the Defeat screen', async () => {
  const session = await after({ type: 'flee' }, { energy: 1 });
  expect(textOf(<MagicCombatPlay session={session} />)).toContain('Defeat');
});

test('each key has its command, and only Enter and Escape outlast the shortcuts', () => {
  const meaning = (key) => Object.values(commandFor(key, true)).at(-1);
  expect([...'wtesdfrL123qgmi'].map(meaning).join(' ')).toBe(
    'Water Trees Earth Sun Wind Fire Lightning Lifeforce Light Medium Heavy quit guide circle dossier',
  );
  expect(['w', '1', 'Enter', 'Escape'].map((key) => commandFor(key, false)?.type)).toEqual([
    undefined,
    undefined,
    'enter',
    'escape',
  ]);
});
