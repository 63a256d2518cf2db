import type { BookGameId, Material, Picture } from '@parlour/book-games';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { BookGame } from './book-game.tsx';
import { BookGames } from './book-games.tsx';
import { Stage } from './stage/stage.tsx';

export default { title: 'Contents games' } satisfies Meta;

/** A boat crosses the bay as the day goes by. */
function bay(hour: number): Picture {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 90">
    <path d="M0 0h120v90H0z" fill="hsl(${170 + hour * 32} 60% ${82 - hour * 6}%)"/>
    <circle cx="${24 + hour * 10}" cy="${14 + (hour - 3.5) ** 2 * 3}" r="9" fill="#ffe9a3"/>
    <path d="M0 62q30-8 60 0t60 0v28H0z" fill="#24597a"/>
    <path d="M${84 - hour * 9} 64h24l-5 7h-14zm12-2V36l11 26z" fill="#fff"/></svg>`;
  return { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: '', width: 120, height: 90 };
}

const WORDS = `ferry island lantern tide keeper harbour rope gull morning storm letter oar bell fog
  shore sail supper stairs window anchor pebble wind kettle chart`.split(/\s+/);

const material: Material = {
  language: 'en',
  words: Object.fromEntries(WORDS.map((word, rank) => [word, 4 + Math.ceil(48 / (rank + 2))])),
  paragraphs: [
    'The ferry left before the gulls were up. “Mind the rope,” said the keeper, and he hung his lantern where the fog couldn’t reach it.',
    'By supper the island was only a pebble on the water, and the bell in the harbour had rung twice for the turning of the tide.',
  ],
  pictures: Array.from({ length: 8 }, (_, hour) => bay(hour)),
};

export const List: StoryObj<typeof BookGames> = {
  args: { material, ownGames: [{ name: 'Tide Tables', href: '#tide-tables' }], seed: 'story' },
  render: (args) => <BookGames {...args} />,
};

export const NothingToPlay: StoryObj<typeof BookGames> = {
  ...List,
  args: { material: { language: 'en', words: {}, paragraphs: [], pictures: [] } },
};

const staged = (game: BookGameId): StoryObj<typeof Stage> => ({
  args: { game, material, seed: 'story', onLeave: fn() },
  render: (args) => (
    <div className="parlour-bookgames" style={{ maxWidth: 720 }}>
      <Stage key={args.game} {...args} />
    </div>
  ),
});

export const WordCloud = staged('word-cloud');
export const Anagrams = staged('anagrams');
export const FillTheGaps = staged('fill-the-gaps');
export const MemoryImages = staged('memory-images');
export const OrderImages = staged('order-images');

export const InAText: StoryObj<typeof BookGame> = {
  args: { game: 'anagrams', material, seed: 'story', onWin: fn() },
  render: (args) => <BookGame {...args} />,
};
