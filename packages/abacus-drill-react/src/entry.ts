import { defineEntry, later, type GameEntry } from '@parlour/react';
import { Icon } from './icon.tsx';
import { manifest as de } from './locales/de.json';
import { manifest as en } from './locales/en.json';

export const abacusDrillEntry: GameEntry = defineEntry({
  id: 'abacus-drill',
  manifest: {
    text: { en, de },
    translations: {
      namespace: 'parlour-abacus-drill',
      further: import.meta.glob(['./locales/*.json', '!**/{en,de}.json']),
    },
    Icon,
    Illustration: later(async () => (await import('./illustration.tsx')).Illustration),
    players: { min: 1, max: 1 },
    difficulty: 'beginner',
    colours: { accent: '#1b7338', light: '#e6f5d9', dark: '#132216' },
  },
  load: async () => (await import('./parts.ts')).parts,
});
