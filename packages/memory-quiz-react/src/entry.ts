import { defineEntry, later, type GameEntry } from '@parlour/react';
import { Icon } from './icon.tsx';
import { manifest as de } from './locales/de.json';
import { manifest as en } from './locales/en.json';

export const memoryQuizEntry: GameEntry = defineEntry({
  id: 'memory-quiz',
  manifest: {
    text: { en, de },
    translations: {
      namespace: 'parlour-memory-quiz',
      further: import.meta.glob(['./locales/*.json', '!**/{en,de}.json']),
    },
    Icon,
    Illustration: later(async () => (await import('./illustration.tsx')).Illustration),
    players: { min: 1, max: 8 },
    difficulty: 'intermediate',
    colours: { accent: '#2563eb', light: '#dbeafe', dark: '#111c33' },
  },
  load: async () => (await import('./parts.ts')).parts,
});
