import { defineEntry, later, type GameEntry } from '@parlour/react';
import { Icon } from './icon.tsx';

export const minesweeperEntry: GameEntry = defineEntry({
  id: 'minesweeper',
  manifest: {
    text: {
      en: {
        name: 'Minesweeper',
        description: 'Read the numbers, flag the mines and clear the field.',
        chips: ['Logic', 'Classic'],
      },
      de: {
        name: 'Minesweeper',
        description: 'Lies die Zahlen, markiere die Minen und räume das Feld.',
        chips: ['Logik', 'Klassiker'],
      },
    },
    Icon,
    Illustration: later(async () => (await import('./illustration.tsx')).Illustration),
    players: { min: 1, max: 8 },
    difficulty: 'intermediate',
    colours: { accent: '#007474', light: '#007474', dark: '#06292b' },
  },
  load: async () => (await import('./parts.ts')).parts,
});
