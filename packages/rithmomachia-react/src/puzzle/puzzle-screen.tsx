import { Button, Notice, useAsync } from '@parlour/react';
import { useCallback, type ReactElement } from 'react';
import { ask } from '../computer/computer.ts';
import { useText } from '../text.ts';
import { PuzzleTable, type PuzzleTableProps } from './puzzle-table.tsx';

export interface PuzzleScreenProps extends Omit<PuzzleTableProps, 'puzzle'> {
  day: string;
}

/** A day's puzzle, once the computer has composed it. */
export function PuzzleScreen({ day, ...rest }: PuzzleScreenProps): ReactElement {
  const t = useText();
  const load = useCallback((signal: AbortSignal) => ask({ asks: 'puzzle', day }, signal), [day]);
  const { status, value, retry } = useAsync(load);
  return (
    <div className="parlour-table parlour-rith" data-phase="playing">
      {value?.ok ? (
        <PuzzleTable key={day} puzzle={value.value} {...rest} />
      ) : status === 'loading' ? (
        <p className="parlour-fetching" role="status">
          {t('puzzle.coming')}
        </p>
      ) : (
        <div>
          <Notice reason="puzzle-failed">
            {t('puzzle.failed')} <Button onClick={retry}>{t('puzzle.again')}</Button>
          </Notice>
        </div>
      )}
    </div>
  );
}
