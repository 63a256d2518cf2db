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
  hasDaily: true,
  difficulty: 'advanced',
  colours: { accent: '#8f2a1c', light: '#f2e6cb', dark: '#1f1812' },
};

interface EntryOptions extends GuideLink {
  /** The computer's level that the setup screen offers a newcomer. Default: two people play. */
  firstOpponent?: number;
}

/** The entry for a site that has a page for the standalone guide, or another first opponent. */
export const rithmomachiaEntryWith = ({ firstOpponent, ...link }: EntryOptions): GameEntry =>
  defineEntry({
    id: 'rithmomachia',
    manifest,
    load: async () => ({
      ...(await import('./parts.tsx')).partsWith(link),
      firstPlayers: firstOpponent ? [{}, { computer: firstOpponent }] : undefined,
    }),
  });

export const rithmomachiaEntry: GameEntry = /* @__PURE__ */ rithmomachiaEntryWith({});
