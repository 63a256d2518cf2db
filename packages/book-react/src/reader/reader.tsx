import { percentRead, tabBeside, type Address } from '@parlour/book';
import {
  Announcer,
  Boundary,
  later,
  Notice,
  preloadDialog,
  useBeforePaint,
  type GameEntry,
} from '@parlour/react';
import {
  useCallback,
  useEffect,
  useId,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactElement,
} from 'react';
import { useBookmarks, useBookmarksStatus } from '../bookmarks.ts';
import { useAloud } from '../aloud/use-aloud.ts';
import { progressAt, type ReadingProgress } from './progress.ts';
import { Banner } from './banner.tsx';
import { Bar } from './bar.tsx';
import type { LinkTarget } from '../links.ts';
import type { LazyStyles } from '../loading/styles.ts';
import type { OfflineCopy } from '../overlays/offline-copy.tsx';
import { ChapterText } from './chapter/chapter-text.tsx';
import { TitlePage } from './ends/title-page.tsx';
import { chapterOfPage } from './reading-history.ts';
import { late } from '../loading/late.tsx';
import { prefetchMarkup, type Edition } from '../loading/edition.ts';
import { Overlays } from '../overlays/overlays.tsx';
import { usePreferences } from '../preferences.ts';
import { ChapterTabs } from './chapter-tabs.tsx';
import { useTabTitles } from './tab-titles.ts';
import { StoryContext } from '../story/context.ts';
import type { Telling } from '../story/use-telling.ts';
import { useText } from '../text.ts';
import { Turns } from './turns.tsx';
import { useKeys } from './use-keys.ts';
import { useMarkup } from '../loading/use-markup.ts';
import { usePlace } from './use-place.ts';
import { ReadingStore } from './reading-store.ts';
import { useSong } from '../song/use-song.ts';
import { Waiting } from '../loading/waiting.tsx';

const ReadAloud = later(async () => (await import('../aloud/read-aloud.tsx')).ReadAloud);
const Contents = late(async () => (await import('../games/contents.tsx')).Contents);
const Closing = later(async () => (await import('./ends/closing.tsx')).Closing);

export interface ReaderProps {
  edition: Edition;
  /** For a book with story lines. */
  telling?: Telling;
  games?: readonly GameEntry[];
  ownsPage?: boolean;
  offline?: OfflineCopy;
  lazyStyles?: LazyStyles;
  back?: LinkTarget;
  /** A link to a spot, in place of the bookmark. */
  startAt?: string;
  /** The reader has just chosen this book, so it may take focus. */
  wasChosen?: boolean;
  /** The chapter that the page showed before the script arrived. */
  shownEarly?: number;
  openBook?(url: string): void;
  onProgress?(progress: ReadingProgress): void;
}

export function Reader(props: ReaderProps): ReactElement {
  const { games = [], back, ownsPage = false, offline, lazyStyles, startAt, wasChosen } = props;
  const bookmarks = useBookmarks();
  const isUnsaved = useBookmarksStatus() === 'failing';
  const { shownEarly = 0, openBook, telling } = props;
  const [store] = useState(
    () =>
      new ReadingStore({
        edition: props.edition,
        teller: telling?.teller,
        bookmarks,
        ownsPage,
        startAt,
      }),
  );
  const { edition, reading, arrival, reach, told } = useSyncExternalStore(
    store.subscribe,
    store.getSnapshot,
  );
  const { take, lookAt, notePlace, goHere } = store;
  const { book, folder } = edition;
  const t = useText();
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const page = useRef<HTMLDivElement>(null);
  const audio = useRef<HTMLAudioElement>(null);
  const [{ shortcuts }] = usePreferences();
  const [song, audioProps] = useSong(audio);
  const { address, overlay } = reading;
  const tab = address.chapter;
  const titles = useTabTitles(book);
  const title = titles[tab] ?? '';
  const chapter = book.chapters[tab];
  const text = useMarkup(edition, chapter?.href);
  const isReady = !chapter || text.value !== undefined;

  const percentAt = (at: number): number => told?.percentAt(at) ?? percentRead(book, at);
  const next = tabBeside(reach, tab, 1);
  const isLast = tab === reach.tabs.at(-2) && (told?.isOver ?? true);

  function leaveBookmark(place: Address): void {
    const label = titles[place.chapter] ?? '';
    bookmarks.leave(folder, label, place);
    const progress = progressAt(edition, place, label, percentAt(place.chapter));
    // Outside the render, so that a host's handler that throws leaves the book open.
    queueMicrotask(() => props.onProgress?.(progress));
  }

  usePlace({ page, address, arrival, isReady, ownsPage, shownEarly, notePlace, leaveBookmark });
  const onKey = useKeys({
    frame,
    page,
    store,
    ownsPage,
    areOn: shortcuts,
    toggleSong: song.toggle,
  });
  useBeforePaint(() => (ownsPage ? store.followHistory() : undefined), [store, ownsPage]);
  useBeforePaint(() => preloadDialog(), []);

  // Focus follows the reader to the text. A book in someone else's page waits to be used.
  const visited = useRef<Address | null>(ownsPage || wasChosen ? null : address);
  useBeforePaint(() => {
    if (!overlay && visited.current !== address) {
      visited.current = address;
      page.current?.focus({ preventScroll: true });
    }
  }, [address, overlay]);

  const fetchNext = useCallback((): void => {
    const href = edition.book.chapters[next ?? -1]?.href;
    if (href) {
      prefetchMarkup(edition, href);
    }
  }, [edition, next]);

  useEffect(() => {
    if (ownsPage) {
      document.title = tab === 0 && !chapterOfPage(book) ? book.title : `${title} · ${book.title}`;
    }
  }, [ownsPage, book, tab, title]);

  const [isAloud, toggleAloud] = useAloud(page);
  const readOn = told?.waitsIn(tab) ? 'choice' : (): void => take({ type: 'turn', by: 1 });

  const Main = ownsPage ? 'main' : 'div';
  return (
    <StoryContext.Provider value={told}>
      <div ref={frame} className="parlour-book-frame">
        <Bar percent={percentAt(tab)} {...{ book, back, take, ownsPage, isAloud, toggleAloud }} />
        <Main className="parlour-book-main">
          <ChapterTabs {...{ id, titles, tab, reach, take }} lang={book.lang} />
          {isUnsaved && <Notice>{t('unsaved')}</Notice>}
          <Banner {...{ book, song, take }} hasPictures={reach.pictures.length > 0} />
          <div
            ref={page}
            id={id}
            className="parlour-book-page"
            role="tabpanel"
            aria-labelledby={id + reach.tabs.indexOf(tab)}
            aria-describedby={shortcuts ? `${id}-hint` : undefined}
            tabIndex={-1}
            data-text=""
            data-first={tab === 0 ? '' : undefined}
          >
            {tab === 0 && address.hasTitlePage && <TitlePage {...{ edition, take }} />}
            <h2
              className="parlour-book-heading"
              lang={chapter && (chapter.lang ?? book.lang)}
              dir={chapter && (chapter.dir ?? book.dir)}
            >
              {title}
            </h2>
            {!chapter && <Contents {...{ edition, lazyStyles }} />}
            {!isReady && <Waiting {...text} />}
            {text.value !== undefined && (
              <ChapterText
                key={tab}
                html={text.value}
                {...{ edition, games, lazyStyles, take, goHere }}
                chapter={tab}
                StoryText={telling?.screens.StoryText}
              />
            )}
          </div>
          {isReady && told && telling && (
            <telling.screens.Belongings
              {...{ told, tab, goHere }}
              lang={book.lang}
              hasEnemies={book.pictures.some(({ enemy }) => enemy)}
            />
          )}
          {isReady && (isLast || !chapter) && (
            <Boundary>
              <Closing
                {...{ edition, take, openBook }}
                isAmongGames={!chapter}
                hasEnding={typeof told?.view.ending === 'number'}
              />
            </Boundary>
          )}
          {isReady && <Turns {...{ titles, tab, reach, take }} onNear={fetchNext} />}
        </Main>
        {isAloud && (
          <Boundary onLeave={toggleAloud}>
            <ReadAloud
              {...{ page, ownsPage }}
              lang={book.lang}
              visit={isReady && overlay !== 'slideshow' ? address : null}
              after={isLast || !chapter ? 'end' : readOn}
              onClose={toggleAloud}
            />
          </Boundary>
        )}
        <p id={`${id}-hint`} hidden>
          {t('leaveHint')}
        </p>
        <Announcer>
          {t('chapterOf', { title, number: reach.tabs.indexOf(tab) + 1, total: reach.tabs.length })}
        </Announcer>
        {book.song && <audio ref={audio} src={folder + book.song} {...audioProps} />}
        <Overlays
          {...{ edition, reading, reach, take, lookAt, song, offline, lazyStyles, ownsPage }}
          dialog={{
            onClose: () => take({ type: 'close' }),
            onKeyDown: (event) => onKey(event.nativeEvent),
          }}
        />
      </div>
    </StoryContext.Provider>
  );
}
