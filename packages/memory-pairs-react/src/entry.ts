import { defineEntry, later, type GameEntry } from '@parlour/react';
import { Icon } from './icon.tsx';

export const memoryPairsEntry: GameEntry = defineEntry({
  id: 'memory-pairs',
  manifest: {
    text: {
      en: {
        name: 'Memory Pairs',
        description:
          'Match each abacus to its number, alone, with friends or against the computer.',
        chips: ['Abacus'],
      },
      de: {
        name: 'Merk-Paare',
        description:
          'Finde zu jedem Abakus seine Zahl: allein, mit anderen oder gegen den Computer.',
        chips: ['Abakus'],
      },
    },
    Icon,
    Illustration: later(async () => (await import('./illustration.tsx')).Illustration),
    players: { min: 1, max: 4 },
    difficulty: 'beginner',
    colours: { accent: '#7b4397', light: '#fbeffa', dark: '#221829' },
  },
  load: async () => (await import('./parts.ts')).parts,
});
