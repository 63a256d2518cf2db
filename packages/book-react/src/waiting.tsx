import { Button, defineText, useExplanation } from '@parlour/react';
import type { ReactElement } from 'react';
import type { Loaded } from './use-loaded.ts';

const useText = defineText('parlour-book', {
  en: {
    loading: 'Loading…',
    retry: 'Try again',
    'reason.book-unreachable': 'This could not be loaded. Check your connection.',
    'reason.book-missing': 'There is nothing at this address. It may have been moved or renamed.',
    'reason.book-corrupt': 'The files here are damaged, or were not made by parlour-books.',
    'reason.book-newer': 'This was built by a newer version. The site needs to update its reader.',
  },
  de: {
    loading: 'Wird geladen …',
    retry: 'Noch einmal versuchen',
    'reason.book-unreachable': 'Das ließ sich nicht laden. Prüfe die Verbindung.',
    'reason.book-missing': 'Unter dieser Adresse liegt nichts. Vielleicht wurde es verschoben.',
    'reason.book-corrupt': 'Die Dateien hier sind beschädigt oder stammen nicht von parlour-books.',
    'reason.book-newer':
      'Das wurde mit einer neueren Version erstellt. Die Website muss aktualisiert werden.',
  },
});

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
