import { defineText } from '@parlour/react';

export const useOptionsText = defineText('parlour-minesweeper', {
  en: {
    optionsTitle: 'Options',
    preset: 'Board',
    standard: 'Standard',
    beginner: 'Beginner',
    intermediate: 'Intermediate',
    expert: 'Expert',
    fill: 'Fill screen',
    width: 'Width',
    height: 'Height',
    mines: 'Mines',
    density: '{{mines}} ({{percent}}%)',
    hold: 'Hold time',
    ms: '{{ms}} ms',
    back: 'Back',
    play: 'Play',
    help: 'How to play',
    helpGoal:
      'Uncover every cell that has no mine. A number counts the mines in the eight cells round it. Your first cell is always safe.',
    helpFlags:
      'Hold or right-click a cell to flag it. Once a number has all its flags, tap it to uncover its other neighbours.',
    helpKeys: 'Keyboard: the arrows move, Space or Enter uncovers, F flags and F2 starts again.',
  },
  de: {
    optionsTitle: 'Optionen',
    preset: 'Spielfeld',
    standard: 'Standard',
    beginner: 'Anfänger',
    intermediate: 'Geübte',
    expert: 'Profis',
    fill: 'Bildschirm füllen',
    width: 'Breite',
    height: 'Höhe',
    mines: 'Minen',
    density: '{{mines}} ({{percent}} %)',
    hold: 'Haltedauer',
    ms: '{{ms}} ms',
    back: 'Zurück',
    play: 'Spielen',
    help: 'So wird gespielt',
    helpGoal:
      'Decke alle Felder ohne Mine auf. Eine Zahl nennt die Minen in den acht Feldern ringsum. Dein erstes Feld ist immer sicher.',
    helpFlags:
      'Halten oder ein Rechtsklick setzt eine Flagge. Hat eine Zahl alle ihre Flaggen, deckt ein Tipp darauf die übrigen Nachbarn auf.',
    helpKeys:
      'Tastatur: Die Pfeile bewegen, Leertaste oder Eingabe deckt auf, F setzt eine Flagge und F2 beginnt neu.',
  },
});
