import { useAbacusLesson } from '@parlour/abacus-react';
import { defineText, type Guide } from '@parlour/react';

const useText = defineText('parlour-memory-quiz', {
  en: {
    help: 'How to play Memory Lightning',
    helpRules: 'Rules',
    stepWatch: 'The abacus flashes one number after another. Read each, and remember it.',
    stepRecall:
      'Type the numbers that you remember, in any order. There is no clock, and no need for Enter.',
    stepBudget:
      'Everyone shares a few wrong guesses. Against each other, a find scores one point and a wrong guess costs half.',
  },
  de: {
    help: 'So geht Merk-Blitz',
    helpRules: 'Regeln',
    stepWatch: 'Der Abakus zeigt eine Zahl nach der anderen. Lies jede ab und merke sie dir.',
    stepRecall:
      'Tippe die Zahlen ein, die du noch weißt, in beliebiger Reihenfolge. Es läuft keine Uhr, und Eingabe ist nicht nötig.',
    stepBudget:
      'Alle teilen sich ein paar Fehlversuche. Gegeneinander bringt ein Treffer einen Punkt, und ein Fehler kostet einen halben.',
  },
});

const STEPS = ['stepWatch', 'stepRecall', 'stepBudget'] as const;

export function useGuide(): Guide {
  const t = useText();
  const lesson = useAbacusLesson(63);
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
