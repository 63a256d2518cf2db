import { useAbacusLesson } from '@parlour/abacus-react';
import { defineText, type Guide } from '@parlour/react';

const useText = defineText('parlour-memory-pairs', {
  en: {
    help: 'How to play Memory Pairs',
    helpRules: 'Rules',
    stepFlip: 'Turn two cards over. A pair is yours to keep, and you go again.',
    stepAbacus: 'In the abacus deck, match each abacus to its number.',
    stepFriends:
      'Among the number friends, match two cards that show the same target and add up to it, such as 3 and 7 for 10.',
    stepStars:
      'Most pairs wins. Luck costs no stars: you lose them only by forgetting cards that you have seen.',
  },
  de: {
    help: 'So gehen die Merk-Paare',
    helpRules: 'Regeln',
    stepFlip: 'Drehe zwei Karten um. Ein Paar gehört dir, und du bist noch einmal dran.',
    stepAbacus: 'Bei den Abakus-Karten findest du zu jedem Abakus seine Zahl.',
    stepFriends:
      'Bei den Zahlenfreunden findest du zwei Karten, die dasselbe Ziel zeigen und es zusammen ergeben, etwa 3 und 7 für die 10.',
    stepStars:
      'Wer die meisten Paare hat, gewinnt. Pech kostet keine Sterne: Die verlierst du nur, wenn du gesehene Karten vergisst.',
  },
});

const STEPS = ['stepFlip', 'stepAbacus', 'stepFriends', 'stepStars'] as const;

export function useGuide(): Guide {
  const t = useText();
  const lesson = useAbacusLesson(27);
  return {
    title: t('help'),
    sections: [
      {
        id: 'rules',
        label: t('helpRules'),
        content: STEPS.map((key) => <p key={key}>{t(key)}</p>),
      },
      lesson,
    ],
  };
}
