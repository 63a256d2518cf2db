import { booksOn, type Shelf } from '@parlour/book';
import { Notice } from '@parlour/react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

export interface HubNews {
  isLost?: boolean;
  isOffline?: boolean;
  saving?: Readonly<Record<string, number | 'kept' | 'failed'>>;
}

export function HubNotices(props: HubNews & { library: Shelf }): ReactElement {
  const { library, isLost, isOffline, saving = {} } = props;
  const t = useText();
  const states = new Map(Object.entries(saving));
  return (
    <div className="parlour-library-news">
      {isLost && <Notice>{t('lost')}</Notice>}
      {isOffline && <Notice>{t('offline')}</Notice>}
      {booksOn(library).map(({ path, meta: { title } }) => {
        const state = states.get(path);
        const isSaving = typeof state === 'number';
        return state === undefined ? null : state === 'failed' ? (
          <Notice key={path}>{t('bookKeepFailed', { title })}</Notice>
        ) : (
          <p key={path} className="parlour-book-aside" role="status" aria-busy={isSaving}>
            {isSaving
              ? t('bookKeeping', { title, percent: Math.floor(state * 100) })
              : t('bookKept', { title })}
          </p>
        );
      })}
    </div>
  );
}
