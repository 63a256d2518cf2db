import { defineEntry, later, type GameEntry, type Manifest } from '@parlour/react';
import { Icon } from './icon.tsx';
import { manifest as de } from './locales/de.json';
import { manifest as en } from './locales/en.json';
import type { GuideLink } from './session.ts';

const manifest: Manifest = {
  text: { en, de },
  translations: {
    namespace: 'parlour-rithmomachia',
    further: import.meta.glob(['./locales/*.json', '!**/{en,de}.json']),
  },
  Icon,
  Illustration: later(async () => (await import('./illustration.tsx')).Illustration),
  players: { min: 2, max: 2 },
  difficulty: 'advanced',
  colours: { accent: '#8f2a1c', light: '#f2e6cb', dark: '#1f1812' },
};

/** The entry for a site that has a page for the standalone guide. */
export const rithmomachiaEntryWith = (link: GuideLink): GameEntry =>
  defineEntry({
    id: 'rithmomachia',
    manifest,
    load: async () => (await import('./parts.tsx')).partsWith(link),
  });

export const rithmomachiaEntry: GameEntry = /* @__PURE__ */ rithmomachiaEntryWith({});
