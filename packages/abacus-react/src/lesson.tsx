import { defineText, type Guide } from '@parlour/react';
import { Abacus } from './abacus.tsx';

const useText = defineText('parlour-abacus', {
  en: {
    helpBeads: 'The abacus',
    stepBeads:
      'Only beads touching the dark beam count: the one above is worth five, and each below is worth one.',
    stepRods: 'The right rod holds the ones, the next the tens. Tap the beads to try it.',
  },
  de: {
    helpBeads: 'Der Abakus',
    stepBeads: 'Nur Perlen am dunklen Balken zählen: die obere fünf, jede untere eins.',
    stepRods:
      'Der rechte Stab zeigt die Einer, der nächste die Zehner. Tippe auf die Perlen und probiere es aus.',
  },
});

/** A section for a game's guide on reading the abacus, with one to try that starts at `value`. */
export function useAbacusLesson(value: number): Guide['sections'][number] {
  const t = useText();
  const content = (
    <>
      <p>{t('stepBeads')}</p>
      <Abacus interactive showNumbers value={value} columns={3} />
      <p>{t('stepRods')}</p>
    </>
  );
  return { id: 'beads', label: t('helpBeads'), content };
}
