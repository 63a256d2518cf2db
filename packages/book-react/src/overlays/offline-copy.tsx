import { Toggle } from '@parlour/react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

/** A copy of a book on the device. Only a site's own service worker can serve one. */
export interface OfflineCopy {
  /** While it is being saved, how much has arrived, from 0 to 1. */
  state: 'none' | 'kept' | 'failed' | number;
  keep(): void;
  forget(): void;
}

export function OfflineSwitch({ copy }: { copy: OfflineCopy }): ReactElement {
  const { state } = copy;
  const t = useText();
  const isSaving = typeof state === 'number';
  return (
    <div>
      <Toggle
        label={t('keep')}
        checked={isSaving || state === 'kept'}
        onChange={(checked) => (checked ? copy.keep() : copy.forget())}
      />
      <p className="parlour-book-aside" role="status" aria-busy={isSaving}>
        {isSaving
          ? t('keeping', { percent: Math.floor(state * 100) })
          : { none: '', kept: t('kept'), failed: t('keepFailed') }[state]}
      </p>
    </div>
  );
}
