import { Confetti } from '@parlour/react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

const LEVELS = [
  { from: 5, pieces: 70 },
  { from: 3, pieces: 32 },
  { from: 2, pieces: 12 },
] as const;

/** The cheer for a run of matches, growing at 2, 3 and 5. Give it a new `key` for each match. */
export function Streak({ count }: { count: number }): ReactElement | null {
  const t = useText();
  const level = LEVELS.find(({ from }) => count >= from);
  return level ? (
    <>
      <Confetti pieces={level.pieces} />
      <p className="parlour-pairs-streak" data-level={level.from} aria-hidden="true">
        {t('streak', { count })}
      </p>
    </>
  ) : null;
}
