import { type Guide } from '@parlour/react';
import { Abacus } from './abacus.tsx';
import { useText } from './text.ts';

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
