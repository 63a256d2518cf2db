import type { OfflineCopy } from '@parlour/book-react';
import { useCallback, useEffect, useRef, useState } from 'react';
import { canKeep, forget, keep, keptEditions } from './keeping.ts';

/** Keeps this page's book on the device, and renews the copy when the book or the reader changes. */
export function useOfflineCopy(root: string, version: string): OfflineCopy | undefined {
  const [state, setState] = useState<OfflineCopy['state']>('none');
  const saving = useRef<AbortController | null>(null);
  const edition = `${version}-${import.meta.url.split('/').at(-1)}`;

  const save = useCallback(
    (ifFailed: 'failed' | 'kept'): void => {
      saving.current?.abort();
      const { signal } = (saving.current = new AbortController());
      const show = (next: OfflineCopy['state']): void => {
        if (!signal.aborted) {
          setState(next);
        }
      };
      show(0);
      keep(root, edition, signal, show).then(
        () => show('kept'),
        () => {
          show(ifFailed);
          if (saving.current?.signal === signal) {
            saving.current.abort();
          }
        },
      );
    },
    [root, edition],
  );

  useEffect(() => {
    void keptEditions().then((editions) => {
      if (editions.includes(edition)) {
        setState('kept');
      } else if (editions.length > 0) {
        save('kept');
      }
    });
  }, [edition, save]);

  const copy: OfflineCopy = {
    state,
    keep() {
      // Asks the browser not to clear the copy when space runs short.
      void navigator.storage?.persist?.();
      save('failed');
    },
    forget() {
      saving.current?.abort();
      setState('none');
      void forget();
    },
  };
  return canKeep() ? copy : undefined;
}
