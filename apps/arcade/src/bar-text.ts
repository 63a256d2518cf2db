import { defineText } from '@parlour/react';

/** Apart from the rest, since every route loads it. */
export const useBarText = defineText('parlour-arcade', {
  en: {
    allGames: 'All games',
    settings: 'Settings',
  },
  de: {
    allGames: 'Alle Spiele',
    settings: 'Einstellungen',
  },
});
