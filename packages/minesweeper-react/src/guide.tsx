import { defineText, type Guide } from '@parlour/react';

const useText = defineText('parlour-minesweeper', {
  en: {
    help: 'How to play Minesweeper',
    helpRules: 'Rules',
    helpControls: 'Controls',
    helpGoal:
      'Uncover every cell that has no mine. A number counts the mines in the eight cells round it. Your first cell is always safe.',
    helpThink:
      'A number with just that many covered neighbours has a mine under each: flag them. Once a number has all its flags, its other neighbours are safe.',
    helpFlags:
      'Tap a cell to uncover it. Hold or right-click it to flag it. Tap a number that has all its flags to uncover its other neighbours.',
    helpKeys: 'Keyboard: the arrows move, Space or Enter uncovers, F flags and F2 starts again.',
  },
  de: {
    help: 'So geht Minesweeper',
    helpRules: 'Regeln',
    helpControls: 'Bedienung',
    helpGoal:
      'Decke alle Felder ohne Mine auf. Eine Zahl nennt die Minen in den acht Feldern ringsum. Dein erstes Feld ist immer sicher.',
    helpThink:
      'Hat eine Zahl genau so viele verdeckte Nachbarn, liegt unter jedem eine Mine. Hat eine Zahl alle ihre Flaggen, sind die übrigen Nachbarn sicher.',
    helpFlags:
      'Ein Tipp deckt ein Feld auf. Halten oder ein Rechtsklick setzt eine Flagge. Hat eine Zahl alle ihre Flaggen, deckt ein Tipp darauf die übrigen Nachbarn auf.',
    helpKeys:
      'Tastatur: Die Pfeile bewegen, Leertaste oder Eingabe deckt auf, F setzt eine Flagge und F2 beginnt neu.',
  },
});

const SECTIONS = [
  ['helpRules', 'helpGoal', 'helpThink'],
  ['helpControls', 'helpFlags', 'helpKeys'],
] as const;

export function useGuide(): Guide {
  const t = useText();
  return {
    title: t('help'),
    sections: SECTIONS.map(([id, ...keys]) => ({
      id,
      label: t(id),
      content: keys.map((key) => <p key={key}>{t(key)}</p>),
    })),
  };
}
