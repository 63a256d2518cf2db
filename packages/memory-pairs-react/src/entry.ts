import { defineEntry, later, type GameEntry } from '@parlour/react';
import { Icon } from './icon.tsx';
import { manifest as de } from './locales/de.json';
import { manifest as en } from './locales/en.json';

export const memoryPairsEntry: GameEntry = defineEntry({
  id: 'memory-pairs',
  manifest: {
    text: { en, de },
    translations: {
      namespace: 'parlour-memory-pairs',
      further: import.meta.glob(['./locales/*.json', '!**/{en,de}.json']),
    },
    Icon,
    Illustration: later(async () => (await import('./illustration.tsx')).Illustration),
    players: { min: 1, max: 4 },
    difficulty: 'beginner',
    colours: { accent: '#7b4397', light: '#fbeffa', dark: '#221829' },
  },
  load: async () => (await import('./parts.ts')).parts,
});
