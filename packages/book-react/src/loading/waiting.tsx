import { Button, useExplanation, type Async } from '@parlour/react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';
import { LoadFailure } from './files.ts';

/** Stands in for something that is on its way, or says why it did not come. */
export function Waiting({ status, error, retry }: Async<unknown>): ReactElement {
  const t = useText();
  const explain = useExplanation(t);
  const reason = error instanceof LoadFailure ? error.reason : 'book-unreachable';
  return status === 'failed' ? (
    <div className="parlour-book-failure" data-reason={reason}>
      <p role="alert">{explain(reason)}</p>
      <Button onClick={retry}>{t('retry')}</Button>
    </div>
  ) : (
    <p className="parlour-book-loading">{t('loading')}</p>
  );
}
