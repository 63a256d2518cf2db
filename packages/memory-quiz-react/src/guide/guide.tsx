import { useAbacusLesson } from '@parlour/abacus-react';
import { textSection, type Guide } from '@parlour/react';
import { useText } from '../text.ts';

const RULES = ['helpRules', 'stepWatch', 'stepRecall', 'stepBudget'] as const;

export function useGuide(): Guide {
  const t = useText();
  return { title: t('help'), sections: [textSection(t, 'rules', RULES), useAbacusLesson(63)] };
}
