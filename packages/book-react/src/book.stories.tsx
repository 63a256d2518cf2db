import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Book, OpenBook } from './reader/book.tsx';
import { Library } from './library/library.tsx';

export default { title: 'Reader and hub' } satisfies Meta;

// The catalogue serves the sample library beside itself.
const LIGHTHOUSE = 'library/books/Fireside_Tales/The_Lighthouse_in_the_Turnips/';

export const Hub: StoryObj<typeof Library> = {
  args: { url: 'library/' },
  render: (args) => <Library {...args} />,
};

export const HubWithNews: StoryObj<typeof Library> = {
  ...Hub,
  args: { url: 'library/', isOffline: true, saving: { Overdue: 0.4 } },
};

export const Reader: StoryObj<typeof Book> = {
  args: {
    url: LIGHTHOUSE,
    libraryUrl: '#library',
    offline: { state: 'none', keep: fn(), forget: fn() },
  },
  render: (args) => <Book {...args} />,
};

export const Missing: StoryObj<typeof Book> = { ...Reader, args: { url: 'library/books/None/' } };

const openedAt = (url: string, startAt: string): StoryObj => ({
  render: () => <OpenBook {...{ url, startAt }} />,
});

export const Enemy = openedAt('library/books/Overdue/', '#chapter=2');
export const TitlePage = openedAt(LIGHTHOUSE, '');
export const Closing = openedAt(LIGHTHOUSE, '#chapter=5&at=30');
export const ContentsTab = openedAt(LIGHTHOUSE, '#chapter=6');

/** A story of what one of the reader's buttons opens. */
const behind = (selector: string): StoryObj => ({
  ...openedAt(LIGHTHOUSE, '#chapter=1'),
  async play({ canvas, canvasElement }) {
    await canvas.findByRole('heading', { name: 'Intro' }, { timeout: 20_000 });
    canvasElement.querySelector<HTMLElement>(selector)?.click();
  },
});

export const Chapters = behind('[data-opens="chapters"]');
export const ReadAloud = behind('.parlour-book-bar > [aria-pressed]');
export const Search = behind('[data-opens="search"]');
export const Settings = behind('[data-opens="settings"]');
export const Shortcuts = behind('[data-opens="shortcuts"]');
export const Poem = behind('.parlour-book-banner > button');
export const Slideshow = behind('.parlour-book-banner > button:last-child');

const MOON = 'library/books/The_Night_the_Moon_Fell_In/';

/** The sample story, for a reader who is at this chapter with a few things. */
const storyAt = (chapter: string): StoryObj<typeof Book> => {
  const reading = { version: 1, visits: [{ chapter }], endings: [], given: [['umbrella', 1]] };
  const storage = {
    getItem: (key: string) => (key.startsWith('parlour:story:') ? JSON.stringify(reading) : null),
    setItem: fn(),
    removeItem: fn(),
  };
  return { render: () => <Book url={MOON} storage={storage} /> };
};

export const StoryChoices = storyAt('The Garden Gate');
export const StoryRiddle = storyAt('The Heron’s Ferry');
export const StoryFight = storyAt('Old Gulliver');
export const StoryEnding = storyAt('The Best Night-Light');
