import { defineEntry, later, type GameEntry } from '@parlour/react';
import { Icon } from './icon.tsx';

export const magicCombatEntry: GameEntry = defineEntry({
  id: 'magic-combat',
  manifest: {
    text: {
      en: {
        name: 'Magic Combat',
        description: 'Ten elements and no dice. Find the weakness before your energy runs out.',
        chips: ['Tactics', 'No luck'],
      },
      de: {
        name: 'Magisches Duell',
        description: 'Zehn Elemente, keine Würfel. Finde die Schwäche, bevor die Energie ausgeht.',
        chips: ['Taktik', 'Ohne Zufall'],
      },
    },
    Icon,
    Illustration: later(async () => (await import('./illustration.tsx')).Illustration),
    players: { min: 1, max: 1 },
    difficulty: 'beginner',
    colours: { accent: '#c2571a', light: '#f6e2c6', dark: '#160d0c' },
  },
  load: async () => (await import('./parts.ts')).parts,
});
