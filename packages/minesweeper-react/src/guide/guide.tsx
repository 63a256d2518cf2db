import { textSection, type Guide } from '@parlour/react';
import { useText } from '../text.ts';

const SECTIONS = [
  ['helpRules', 'helpGoal', 'helpThink'],
  ['helpControls', 'helpFlags', 'helpKeys'],
  ['helpLearn', 'helpHints', 'helpFair', 'helpMeasures'],
] as const;

export function useGuide(): Guide {
  const t = useText();
  return { title: t('help'), sections: SECTIONS.map((keys) => textSection(t, keys[0], keys)) };
}
