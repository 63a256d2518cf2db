import { Button, useExplanation } from '@parlour/react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';
import type { Loaded } from './use-loaded.ts';

/** Stands in for something that is on its way, or says why it did not come. */
export function Waiting({ failure, retry }: Omit<Loaded<unknown>, 'value'>): ReactElement {
  const t = useText();
  const explain = useExplanation(t);
  return failure ? (
    <div className="parlour-book-failure" data-reason={failure}>
      <p role="alert">{explain(failure)}</p>
      <Button onClick={retry}>{t('retry')}</Button>
    </div>
  ) : (
    <p className="parlour-book-loading">{t('loading')}</p>
  );
}
