import { Abacus } from '@parlour/abacus-react';
import { defineText, type Guide } from '@parlour/react';

const useText = defineText('parlour-memory-pairs', {
  en: {
    help: 'How to play Memory Pairs',
    helpRules: 'Rules',
    helpBeads: 'The abacus',
    stepFlip: 'Turn two cards over. A pair is yours to keep, and you go again.',
    stepAbacus: 'In the abacus deck, match each abacus to its number.',
    stepFriends:
      'Among the number friends, match two cards that show the same target and add up to it, such as 3 and 7 for 10.',
    stepStars:
      'Most pairs wins. Luck costs no stars: you lose them only by forgetting cards that you have seen.',
    stepBeads:
      'Only beads touching the dark beam count: the one above is worth five, and each below is worth one.',
    stepRods: 'The right rod holds the ones, the next the tens. Tap the beads to try it.',
  },
  de: {
    help: 'So gehen die Merk-Paare',
    helpRules: 'Regeln',
    helpBeads: 'Der Abakus',
    stepFlip: 'Drehe zwei Karten um. Ein Paar gehört dir, und du bist noch einmal dran.',
    stepAbacus: 'Bei den Abakus-Karten findest du zu jedem Abakus seine Zahl.',
    stepFriends:
      'Bei den Zahlenfreunden findest du zwei Karten, die dasselbe Ziel zeigen und es zusammen ergeben, etwa 3 und 7 für die 10.',
    stepStars:
      'Wer die meisten Paare hat, gewinnt. Pech kostet keine Sterne: Die verlierst du nur, wenn du gesehene Karten vergisst.',
    stepBeads: 'Nur Perlen am dunklen Balken zählen: die obere fünf, jede untere eins.',
    stepRods:
      'Der rechte Stab zeigt die Einer, der nächste die Zehner. Tippe auf die Perlen und probiere es aus.',
  },
});

const STEPS = ['stepFlip', 'stepAbacus', 'stepFriends', 'stepStars'] as const;

export function useGuide(): Guide {
  const t = useText();
  const beads = (
    <>
      <p>{t('stepBeads')}</p>
      <Abacus interactive showNumbers value={27} columns={3} />
      <p>{t('stepRods')}</p>
    </>
  );
  return {
    title: t('help'),
    sections: [
      {
        id: 'rules',
        label: t('helpRules'),
        content: STEPS.map((key) => <p key={key}>{t(key)}</p>),
      },
      { id: 'beads', label: t('helpBeads'), content: beads },
    ],
  };
}
