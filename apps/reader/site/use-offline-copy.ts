import type { OfflineCopy } from '@parlour/book-react';
import { listen } from '@parlour/react';
import { useCallback, useEffect, useRef, useState } from 'react';
import { canKeep, forget, keep, stateOfCopy } from './keeping.ts';

const HERE = './';

/** Keeps this page's book on the device, and renews the copy when the book or the reader changes. */
export function useOfflineCopy(root: string, version: string): OfflineCopy | undefined {
  const [state, setState] = useState<OfflineCopy['state']>('none');
  const saving = useRef<AbortController | null>(null);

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
      keep(root, HERE, signal, show).then(
        () => show('kept'),
        () => show(ifFailed),
      );
    },
    [root],
  );

  useEffect(() => {
    async function check(): Promise<void> {
      const found = await stateOfCopy(HERE, version);
      if (found === 'current') {
        setState('kept');
      } else if (found !== 'none') {
        save(found === 'outdated' ? 'kept' : 'failed');
      }
    }
    void check();
    // Back may bring the page out of the browser's cache, with its saving cut short.
    return listen(window, {
      pageshow: ({ persisted }: PageTransitionEvent) => persisted && check(),
    });
  }, [version, save]);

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
      void forget(HERE);
    },
  };
  return canKeep() ? copy : undefined;
}
