import { defineEntry, later, type GameEntry } from '@parlour/react';
import { Icon } from './icon.tsx';
import { manifest as de } from './locales/de.json';
import { manifest as en } from './locales/en.json';

export const minesweeperEntry: GameEntry = defineEntry({
  id: 'minesweeper',
  manifest: {
    text: { en, de },
    translations: {
      namespace: 'parlour-minesweeper',
      further: import.meta.glob(['./locales/*.json', '!**/{en,de}.json']),
    },
    Icon,
    Illustration: later(async () => (await import('./illustration.tsx')).Illustration),
    players: { min: 1, max: 8 },
    hasDaily: true,
    difficulty: 'intermediate',
    colours: { accent: '#007474', light: '#007474', dark: '#06292b' },
  },
  load: async () => (await import('./parts.ts')).parts,
});
