import type { Step } from '@parlour/book';
import { Button } from '@parlour/react';
import { Puzzle } from 'lucide-react';
import type { ReactElement } from 'react';
import { useText } from '../../text.ts';
import { NextBook, type NextBookProps } from './next-book.tsx';
import { OtherEditions } from './other-editions.tsx';

export interface ClosingProps extends NextBookProps {
  /** On the Contents tab, which is the games, and which a reader may visit long before the end. */
  isAmongGames: boolean;
  /** A story's ending has already said that it is the end. */
  hasEnding: boolean;
  take(step: Step): void;
}

/** What follows the last chapter. */
export function Closing({ isAmongGames, hasEnding, take, ...rest }: ClosingProps): ReactElement {
  const t = useText();
  const { edition } = rest;
  const chapter = edition.book.chapters.length;
  return (
    <div className="parlour-book-closing">
      {!isAmongGames && (
        <>
          {!hasEnding && <h2>{t('theEnd')}</h2>}
          <Button
            tone={hasEnding ? 'plain' : 'primary'}
            onClick={() => take({ type: 'go', address: { chapter } })}
          >
            <Puzzle />
            {t('playGames')}
          </Button>
        </>
      )}
      <NextBook {...rest} />
      <OtherEditions edition={edition} />
    </div>
  );
}
