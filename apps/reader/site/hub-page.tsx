import { encodePath, folderOf } from '@parlour/book';
import { Library, type LibraryProps } from '@parlour/book-react';
import { listen } from '@parlour/react';
import { useEffect, useState, type ReactElement } from 'react';
import { keep, keptBooks } from './keeping.ts';
import type { Page } from './page.ts';

/** Which books are kept on the device. It carries on with any whose reader left before it was saved. */
function useCopies(root: string): Pick<LibraryProps, 'kept' | 'saving'> {
  const [kept, setKept] = useState<string[]>([]);
  const [saving, setSaving] = useState<LibraryProps['saving']>({});
  useEffect(() => {
    let controller: AbortController | undefined;
    async function refresh(): Promise<void> {
      controller?.abort();
      const { signal } = (controller = new AbortController());
      const found = await keptBooks(root);
      setKept(found.kept);
      setSaving(Object.fromEntries(found.unfinished.map((path) => [path, 0])));
      for (const path of found.unfinished) {
        const show = (state: number | 'kept' | 'failed'): void => {
          if (!signal.aborted) {
            setSaving((all) => ({ ...all, [path]: state }));
          }
        };
        await keep(root, `${root}books/${encodePath(path)}/`, signal, show).then(
          () => show('kept'),
          () => show('failed'),
        );
        setKept((await keptBooks(root)).kept);
      }
    }
    void refresh();
    const stop = listen(window, {
      pageshow: ({ persisted }: PageTransitionEvent) => persisted && refresh(),
    });
    return () => {
      stop();
      controller?.abort();
    };
  }, [root]);
  return { kept, saving };
}

export function HubPage({ root, library, isLost }: Page): ReactElement {
  // A server may answer any missing address with this page. The service worker sends readers here.
  const isElsewhere =
    folderOf(location.pathname) !== folderOf(new URL(root, location.href).pathname);
  const [isOffline] = useState(() => location.search === '?offline');
  // A reload, perhaps with the connection back, should not say it again.
  useEffect(() => {
    if (isOffline) {
      history.replaceState(history.state, '', location.pathname);
    }
  }, [isOffline]);
  return (
    <Library
      url={root}
      preloaded={library}
      ownsPage
      isLost={isLost || isElsewhere}
      isOffline={isOffline}
      {...useCopies(root)}
    />
  );
}
