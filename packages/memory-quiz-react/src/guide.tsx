import { Abacus } from '@parlour/abacus-react';
import { defineText, type Guide } from '@parlour/react';

const useText = defineText('parlour-memory-quiz', {
  en: {
    help: 'How to play Memory Lightning',
    helpRules: 'Rules',
    helpBeads: 'The abacus',
    stepWatch: 'The abacus flashes one number after another. Read each, and remember it.',
    stepRecall:
      'Type the numbers that you remember, in any order. There is no clock, and no need for Enter.',
    stepBudget:
      'Everyone shares a few wrong guesses. Against each other, a find scores one point and a wrong guess costs half.',
    stepBeads:
      'Only beads touching the dark beam count: the one above is worth five, and each below is worth one.',
    stepRods: 'The right rod holds the ones, the next the tens. Tap the beads to try it.',
  },
  de: {
    help: 'So geht Merk-Blitz',
    helpRules: 'Regeln',
    helpBeads: 'Der Abakus',
    stepWatch: 'Der Abakus zeigt eine Zahl nach der anderen. Lies jede ab und merke sie dir.',
    stepRecall:
      'Tippe die Zahlen ein, die du noch weißt, in beliebiger Reihenfolge. Es läuft keine Uhr, und Eingabe ist nicht nötig.',
    stepBudget:
      'Alle teilen sich ein paar Fehlversuche. Gegeneinander bringt ein Treffer einen Punkt, und ein Fehler kostet einen halben.',
    stepBeads: 'Nur Perlen am dunklen Balken zählen: die obere fünf, jede untere eins.',
    stepRods:
      'Der rechte Stab zeigt die Einer, der nächste die Zehner. Tippe auf die Perlen und probiere es aus.',
  },
});

const STEPS = ['stepWatch', 'stepRecall', 'stepBudget'] as const;

export function useGuide(): Guide {
  const t = useText();
  const beads = (
    <>
      <p>{t('stepBeads')}</p>
      <Abacus interactive showNumbers value={63} columns={3} />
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
