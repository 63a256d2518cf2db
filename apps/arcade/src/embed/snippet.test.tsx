import { memoryPairsEntry } from '@parlour/memory-pairs-react/entry';
import { expect, test } from 'vitest';
import { allGames } from '../all-games.ts';
import { snippet } from './snippet.ts';

test.each(allGames)('the defaults of $id need no attribute', async ({ id, load }) => {
  const { game } = await load();
  expect(snippet('/p.js', game, game.parseConfig({}).value, false)).toBe(
    `<script type="module" src="/p.js"></script>\n<parlour-${id}></parlour-${id}>`,
  );
});

test('a deck’s text stays text, and gives the same settings', async () => {
  const { game } = await memoryPairsEntry.load();
  const cards = [
    ["l'eau", 'R&amp;D'],
    ["'><b>", '"'],
  ];
  const config = game.parseConfig({ deck: 'own', pairs: 2, cards });
  const page = document.createElement('template');
  page.innerHTML = snippet('/p.js', game, config.value, true);
  const [, tag, ...others] = page.content.querySelectorAll('*');
  expect(others).toEqual([]);
  expect(tag.getAttributeNames()).toEqual(['config', 'locked']);
  expect(game.parseConfig(JSON.parse(tag.getAttribute('config')))).toEqual(config);
});
