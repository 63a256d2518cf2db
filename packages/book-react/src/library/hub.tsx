import { booksBegun, booksTagged, trailTo, type Shelf } from '@parlour/book';
import { Announcer, listen, SettlingButton, useBeforePaint, useSiteStorage } from '@parlour/react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useBookmarks } from '../bookmarks.ts';
import { ContinueReading } from './continue-reading.tsx';
import { HubBar } from './hub-bar.tsx';
import { HubNotices, type HubNews } from './hub-notices.tsx';
import { LibrarySearch } from './library-search.tsx';
import { SearchField } from '../search/search-parts.tsx';
import { TagFilter } from './tag-filter.tsx';
import { useText } from '../text.ts';
import { Tile } from './tile.tsx';
import type { Browsing } from './use-browsing.ts';

interface HubProps {
  library: Shelf;
  root: string;
  browsing: Browsing;
  ownsPage: boolean;
  kept: readonly string[];
  news: HubNews;
  /** The reader has just come back from a book in this same box. */
  hasRead: boolean;
}

function hasComeBack(root: string): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type === 'back_forward' || document.referrer.startsWith(`${root}books/`);
}

export function Hub(props: HubProps): ReactElement {
  const { library, root, browsing, ownsPage, kept, news, hasRead } = props;
  const { path, tags, query, narrow } = browsing;
  const t = useText();
  const heading = useRef<HTMLHeadingElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const bookmarks = useBookmarks();
  const site = useSiteStorage();
  const [progress, setProgress] = useState(() => bookmarks.progress());
  const [cleared, setCleared] = useState<{ undo(): void } | null>(null);
  const trail = trailTo(library, path);
  const shelf = trail.at(-1) ?? library;
  const title = shelf.meta.title || t('library');
  const begun = booksBegun(progress, library, new URL(root).pathname);
  const tiles = tags.length > 0 ? booksTagged(shelf, tags) : shelf.children;

  // Back brings this page out of the browser's cache just as it was left.
  useEffect(() => {
    const refresh = (): void => setProgress(bookmarks.progress());
    refresh();
    return site?.subscribe(refresh) ?? listen(window, { pageshow: refresh, storage: refresh });
  }, [bookmarks, site]);

  useEffect(() => {
    if (ownsPage) {
      document.title = title;
    }
  }, [ownsPage, title]);

  const shown = useRef(hasRead ? null : shelf);
  useBeforePaint(() => {
    if (shown.current !== shelf) {
      shown.current = shelf;
      heading.current?.focus({ preventScroll: true });
      (ownsPage ? window : heading.current?.closest('.parlour-book-scroller'))?.scrollTo(0, 0);
    }
  }, [shelf, ownsPage]);

  // On a long shelf, a reader who comes back from a book finds its tile in view.
  const lastRead = useRef(hasRead || (ownsPage && hasComeBack(root)) ? begun[0]?.book : undefined);
  useBeforePaint(() => {
    const place = tiles.findIndex((tile) => tile === lastRead.current);
    lastRead.current = undefined;
    const tile = list.current?.children[place];
    const scroller = ownsPage ? document.documentElement : tile?.closest('.parlour-book-scroller');
    if (tile && scroller) {
      const top = tile.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
      scroller.scrollTop += top > scroller.clientHeight ? top - scroller.clientHeight / 3 : 0;
    }
  }, [tiles, ownsPage]);

  function clearAll(): void {
    setCleared({ undo: bookmarks.clear() });
    setProgress({});
    heading.current?.focus({ preventScroll: true });
  }

  function undoClearing(): void {
    cleared?.undo();
    setCleared(null);
    setProgress(bookmarks.progress());
    heading.current?.focus({ preventScroll: true });
  }

  const [Main, Heading] = ownsPage ? (['main', 'h1'] as const) : (['div', 'h2'] as const);
  const [latest] = begun;
  return (
    <>
      <HubBar {...{ trail, root, browsing, ownsPage }} />
      <Main className="parlour-library-main">
        <HubNotices
          {...news}
          library={library}
          isOffline={news.isOffline && !path}
          isLost={(news.isLost && !path) || shelf.path !== path.normalize()}
        />
        <div className="parlour-library-welcome" lang={shelf.meta.lang}>
          <Heading ref={heading} tabIndex={-1}>
            {title}
          </Heading>
          {shelf.meta.blurb && <p>{shelf.meta.blurb}</p>}
        </div>
        {latest && <ContinueReading {...latest} {...{ root, browsing }} onClear={clearAll} />}
        {cleared && !latest && (
          <div className="parlour-library-cleared">
            <span aria-hidden="true">{t('cleared')}</span>
            <SettlingButton onClick={undoClearing}>{t('undo')}</SettlingButton>
          </div>
        )}
        <Announcer>{cleared && !latest && t('cleared')}</Announcer>
        <div className="parlour-library-filters">
          <SearchField
            label={t('searchLibrary')}
            query={query}
            onChange={(typed) => narrow({ query: typed })}
          />
          {!query.trim() && (
            <TagFilter
              key={shelf.path}
              shelf={shelf}
              chosen={tags}
              onChange={(chosen) => narrow({ tags: chosen })}
            />
          )}
        </div>
        {query.trim() ? (
          <LibrarySearch {...{ library, root, browsing }} />
        ) : (
          <>
            <p className="parlour-book-aside" role="status">
              {tags.length > 0 &&
                (tiles.length > 0 ? t('books', { count: tiles.length }) : t('noneTagged'))}
            </p>
            <ul ref={list} className="parlour-library-tiles">
              {tiles.map((tile) => (
                <Tile
                  key={tile.path}
                  {...{ tile, root, browsing }}
                  level={ownsPage ? 'h2' : 'h3'}
                  bookmark={begun.find(({ book }) => book === tile)?.bookmark}
                  isKept={kept.includes(tile.path)}
                />
              ))}
            </ul>
          </>
        )}
      </Main>
    </>
  );
}
