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
    helpKeys:
      'Keyboard: the arrows move, Space or Enter uncovers, F flags, H gives a hint, P shows the chances and F2 starts again.',
    helpLearn: 'Getting better',
    helpHints:
      'The light bulb shows where to look, and then the move with its reason. The % shows each cell’s chance of a mine. After a game, Review tells you whether a loss could have been avoided.',
    helpFair:
      'With “No guessing”, logic alone clears every board. The daily board is one of those, and the same for everyone.',
    helpMeasures:
      '3BV is the fewest clicks that clear a board, leaving aside taps on numbers. Efficiency is 3BV divided by your clicks. Games with help, and retried boards, set no records.',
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
      'Tastatur: Die Pfeile bewegen, Leertaste oder Eingabe deckt auf, F setzt eine Flagge, H gibt einen Tipp, P zeigt das Minenrisiko und F2 beginnt neu.',
    helpLearn: 'Besser werden',
    helpHints:
      'Die Glühbirne zeigt, wohin du schauen solltest, und dann den Zug mit seinem Grund. Das % zeigt für jedes Feld das Minenrisiko. Nach dem Spiel verrät der Rückblick, ob eine Niederlage vermeidbar war.',
    helpFair:
      'Mit „Ohne Raten“ lässt sich jedes Brett allein mit Logik räumen. Das Tagesrätsel ist so ein Brett, und für alle dasselbe.',
    helpMeasures:
      '3BV ist die kleinste Zahl von Klicks, die ein Brett räumt, ohne auf Zahlen zu tippen. Die Effizienz ist 3BV geteilt durch deine Klicks. Spiele mit Hilfe und wiederholte Bretter zählen nicht für Rekorde.',
  },
});

const SECTIONS = [
  ['helpRules', 'helpGoal', 'helpThink'],
  ['helpControls', 'helpFlags', 'helpKeys'],
  ['helpLearn', 'helpHints', 'helpFair', 'helpMeasures'],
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
