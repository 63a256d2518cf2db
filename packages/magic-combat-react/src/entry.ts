import { defineEntry, later, type GameEntry } from '@parlour/react';
import { Icon } from './icon.tsx';
import { manifest as de } from './locales/de.json';
import { manifest as en } from './locales/en.json';

export const magicCombatEntry: GameEntry = defineEntry({
  id: 'magic-combat',
  manifest: {
    text: { en, de },
    translations: {
      namespace: 'parlour-magic-combat',
      further: import.meta.glob(['./locales/*.json', '!**/{en,de}.json']),
    },
    Icon,
    Illustration: later(async () => (await import('./illustration.tsx')).Illustration),
    players: { min: 1, max: 1 },
    hasDaily: true,
    difficulty: 'beginner',
    colours: { accent: '#c2571a', light: '#f6e2c6', dark: '#160d0c' },
  },
  load: async () => (await import('./parts.ts')).parts,
});
