import { useAbacusLesson } from '@parlour/abacus-react';
import { type Guide } from '@parlour/react';
import { useText } from '../text.ts';

const STEPS = ['stepFlip', 'stepAbacus', 'stepFriends', 'stepOwn', 'stepStars'] as const;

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
