import { parseBook, variablesOf, type Look } from '@parlour/book';
import { SaveScope, useAsync, type GameEntry, type GameStorage, type Theme } from '@parlour/react';
import { useMemo, useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { useBookmarksStatus } from '../bookmarks.ts';
import type { ReadingProgress } from './progress.ts';
import { BackLink } from './bar.tsx';
import { Shell } from '../shell.tsx';
import { fetchBook, type Edition } from '../loading/edition.ts';
import { folderAt } from '../loading/files.ts';
import type { LazyStyles } from '../loading/styles.ts';
import type { OfflineCopy } from '../overlays/offline-copy.tsx';
import { usePreferences } from '../preferences.ts';
import { useTelling } from '../story/use-telling.ts';
import { Reader, type ReaderProps } from './reader.tsx';
import { useIsInBrowser } from '../use-is-in-browser.ts';
import { Waiting } from '../loading/waiting.tsx';

export interface BookProps {
  /** The book's folder in a built library, such as `/library/books/My_Book/`. */
  url: string;
  /** The games that its chapters may hold. Each loads when a chapter shows it. */
  games?: readonly GameEntry[];
  /** The language of the controls. */
  locale?: string;
  /** Applies until the reader chooses a page colour. */
  theme?: Theme;
  /** Shows a link back to the library. */
  libraryUrl?: string;
  /** Nothing else is on the page: the book takes its address, title, scrolling and keys. */
  ownsPage?: boolean;
  /** What `book.json` and the first chapter hold, for a page that already has them. Trusted. With `chapter`, the text is that chapter's. */
  preloaded?: { book: unknown; firstChapter: string; chapter?: number };
  /** Offers to keep the book for offline reading. */
  offline?: OfflineCopy;
  /** Loads the styles that `lean.css` leaves out, each with its screen. */
  lazyStyles?: LazyStyles;
  /** In place of `localStorage`, for bookmarks and games. Another object takes effect with another React `key`. */
  storage?: GameStorage;
  /** Called whenever reading moves the bookmark. */
  onProgress?: (progress: ReadingProgress) => void;
}

type OpenBookProps = Omit<BookProps, 'libraryUrl' | 'storage'> &
  Omit<ReaderProps, 'edition' | 'telling'>;

function BookShell(
  props: Pick<BookProps, 'locale' | 'theme' | 'ownsPage'> & { look?: Look; children?: ReactNode },
): ReactElement {
  const { locale, theme, ownsPage, look, children } = props;
  const [{ size, typeface, page, spacing, alignment }] = usePreferences();
  return (
    <Shell
      {...{ locale, theme, ownsPage }}
      className="parlour-book"
      data-page={page}
      data-typeface={typeface}
      data-spacing={spacing}
      data-alignment={alignment}
      style={{ '--pl-type-size': size, ...variablesOf(look) } as CSSProperties}
    >
      {children}
    </Shell>
  );
}

function Opening({ url, preloaded, ...rest }: OpenBookProps): ReactElement {
  const folder = folderAt(url);
  const { book: json, firstChapter = '', chapter = 0 } = preloaded ?? {};
  const given = useMemo((): Edition | undefined => {
    const parsed = parseBook(json);
    const markup = new Map([
      [(parsed.ok && parsed.value.chapters[chapter]?.href) || '', firstChapter],
    ]);
    return parsed.ok ? { book: parsed.value, folder, markup } : undefined;
  }, [json, firstChapter, chapter, folder]);
  const fetched = useAsync(
    useMemo(() => {
      const load = async (): Promise<Edition> => ({
        book: await fetchBook(folder),
        folder,
        markup: new Map(),
      });
      return given ? null : load;
    }, [given, folder]),
  );
  const first = given ?? fetched.value;
  const [rebuilt, setRebuilt] = useState<{ from: Edition; book: Edition['book'] }>();
  const edition = useMemo((): Edition | undefined => {
    const newer = first && rebuilt?.from === first && { book: rebuilt.book, markup: new Map() };
    return first && { ...first, ...newer, onRebuilt: (book) => setRebuilt({ from: first, book }) };
  }, [first, rebuilt]);
  const story = useTelling(edition);
  const telling = story.value?.teller.isOf(edition?.book) ? story.value : undefined;
  const hasBookmarks = useBookmarksStatus() !== 'reading';
  return (
    <BookShell {...rest} look={edition?.book.look}>
      {edition && hasBookmarks && (telling || !edition.book.story) ? (
        <Reader
          key={folder + edition.book.version}
          edition={edition}
          telling={telling}
          shownEarly={chapter}
          {...rest}
        />
      ) : (
        <>
          {rest.back && <BackLink {...rest.back} />}
          <Waiting {...(edition ? story : fetched)} />
        </>
      )}
    </BookShell>
  );
}

export function OpenBook(props: OpenBookProps): ReactElement {
  return useIsInBrowser() ? <Opening {...props} /> : <BookShell {...props} />;
}

/** One book from a library that `parlour-books` has built. */
export function Book({ libraryUrl, storage, ...rest }: BookProps): ReactElement {
  return (
    <SaveScope saveKey={null} storage={storage}>
      <OpenBook {...rest} back={libraryUrl === undefined ? undefined : { href: libraryUrl }} />
    </SaveScope>
  );
}
