import { starsOf, type RunTry } from '@parlour/magic-combat';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

export function Stars({ tried }: { tried: RunTry | null }): ReactElement {
  const t = useText();
  const stars = tried ? starsOf(tried) : 0;
  return (
    <span className="parlour-combat-stars" role="img" aria-label={t('run.stars', { stars })}>
      {[1, 2, 3].map((star) => (
        <Star key={star} data-won={star <= stars} />
      ))}
    </span>
  );
}
