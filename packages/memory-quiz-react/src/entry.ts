import { defineEntry, later, type GameEntry } from '@parlour/react';
import { Icon } from './icon.tsx';

export const memoryQuizEntry: GameEntry = defineEntry({
  id: 'memory-quiz',
  manifest: {
    text: {
      en: {
        name: 'Memory Lightning',
        description: 'Numbers flash by on the abacus. How many can you recall?',
        chips: ['Multiplayer', 'Fast-paced', 'Memory challenge'],
      },
      de: {
        name: 'Merk-Blitz',
        description: 'Zahlen blitzen auf dem Abakus auf. Wie viele kannst du dir merken?',
        chips: ['Gemeinsam', 'Schnell', 'Gedächtnis'],
      },
    },
    Icon,
    Illustration: later(async () => (await import('./illustration.tsx')).Illustration),
    players: { min: 1, max: 8 },
    difficulty: 'intermediate',
    colours: { accent: '#2563eb', light: '#dbeafe', dark: '#111c33' },
  },
  load: async () => (await import('./parts.ts')).parts,
});
