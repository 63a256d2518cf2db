import { parseManifest, variablesOf } from '@parlour/book';
import { SaveScope, useAsync, type GameEntry, type GameStorage, type Theme } from '@parlour/react';
import { useMemo, useState, type ReactElement } from 'react';
import { Shell } from '../shell.tsx';
import { OpenBook } from '../reader/book.tsx';
import type { ReadingProgress } from '../reader/progress.ts';
import { fetchJson, folderAt } from '../loading/files.ts';
import { Hub } from './hub.tsx';
import { useBrowsing } from './use-browsing.ts';
import { useIsInBrowser } from '../use-is-in-browser.ts';
import { Waiting } from '../loading/waiting.tsx';

export interface LibraryProps {
  /** The folder that `parlour-books build` wrote, such as `/library/`. */
  url: string;
  /** The games that its books may hold. */
  games?: readonly GameEntry[];
  locale?: string;
  theme?: Theme;
  /** Nothing else is on the page: shelves get addresses, and each book opens as a page of its own. */
  ownsPage?: boolean;
  /** What `manifest.json` holds, for a page that already has it. */
  preloaded?: unknown;
  /** The paths of the books that are kept for offline reading, to mark on their tiles. */
  kept?: readonly string[];
  /** Says, above the shelves, that the page asked for does not exist. */
  isLost?: boolean;
  /** Says that the page asked for is not kept on this device, which is offline. */
  isOffline?: boolean;
  /** By path, the books being saved for offline reading: from 0 to 1, and then how it ended. */
  saving?: Readonly<Record<string, number | 'kept' | 'failed'>>;
  /** In place of `localStorage`, for bookmarks and games. Another object takes effect with another React `key`. */
  storage?: GameStorage;
  /** Called whenever reading moves the bookmark. */
  onProgress?: (progress: ReadingProgress) => void;
}

function Shelves(props: LibraryProps): ReactElement {
  const {
    url,
    games,
    locale,
    theme,
    ownsPage = false,
    kept = [],
    isLost,
    isOffline,
    saving,
    onProgress,
  } = props;
  const root = folderAt(url);
  const given = useMemo(() => parseManifest(props.preloaded), [props.preloaded]);
  const fetched = useAsync(
    useMemo(
      () => (given.ok ? null : () => fetchJson(`${root}books/manifest.json`, parseManifest)),
      [given, root],
    ),
  );
  const library = given.ok ? { ...fetched, value: given.value } : fetched;
  const [opened, setOpened] = useState<{ url: string; startAt: string } | null>(null);
  const [hasRead, setHasRead] = useState(false);
  const browsing = useBrowsing(root, ownsPage, setOpened);
  if (opened) {
    const go = (): void => {
      setOpened(null);
      setHasRead(true);
    };
    const back = { href: browsing.toShelf(browsing.path).href, go };
    const openBook = (next: string): void => setOpened({ url: next, startAt: '' });
    return (
      <OpenBook
        key={opened.url}
        {...opened}
        {...{ games, locale, theme, back, onProgress, openBook }}
        wasChosen
      />
    );
  }
  return (
    <Shell
      {...{ locale, theme, ownsPage }}
      className="parlour-library"
      style={variablesOf(library.value?.look)}
    >
      {library.value ? (
        <Hub
          library={library.value}
          {...{ root, browsing, ownsPage, kept, hasRead }}
          news={{ isLost, isOffline, saving }}
        />
      ) : (
        <Waiting {...library} />
      )}
    </Shell>
  );
}

/** The shelves of a library that `parlour-books` has built, and its books. */
export function Library(props: LibraryProps): ReactElement {
  const { url, locale, theme, ownsPage } = props;
  return useIsInBrowser() ? (
    <SaveScope saveKey={null} storage={props.storage}>
      <Shelves key={url} {...props} />
    </SaveScope>
  ) : (
    <Shell {...{ locale, theme, ownsPage }} className="parlour-library" />
  );
}
