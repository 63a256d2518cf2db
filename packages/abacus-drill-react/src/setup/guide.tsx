import { useAbacusLesson } from '@parlour/abacus-react';
import type { Guide } from '@parlour/react';
import { useText } from '../text.ts';

export function useGuide(): Guide {
  const t = useText();
  const content = (['ruleSteps', 'ruleRun', 'ruleMistake'] as const).map((key) => (
    <p key={key}>{t(key)}</p>
  ));
  return {
    title: t('help'),
    sections: [{ id: 'rules', label: t('helpRules'), content }, useAbacusLesson(7)],
  };
}
