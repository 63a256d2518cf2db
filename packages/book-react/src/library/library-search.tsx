import {
  authorOf,
  booksOn,
  formatAddress,
  tilesDescribedBy,
  type Shelf,
  type ShelvedBook,
} from '@parlour/book';
import { Button, useAsync, useSiteStorage, type SiteStorage } from '@parlour/react';
import { useCallback, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { Cover } from './cover.tsx';
import { onPlainClick, type LinkTarget } from '../links.ts';
import { fetchBook } from '../loading/edition.ts';
import type { Told } from '../story/told.ts';
import { indexOf, type Find } from '../search/search-index.ts';
import { HitList } from '../search/search-parts.tsx';
import { useText } from '../text.ts';
import { folderOfTile, type Browsing } from './use-browsing.ts';

const AT_FIRST = 3;
const MORE = 20;

const indexes = new WeakMap<ShelvedBook, Find>();

async function storyIn(folder: string, site: SiteStorage | null): Promise<Told> {
  const [{ openStory }, book] = await Promise.all([
    import('../story/teller.ts'),
    fetchBook(folder),
  ]);
  return (await openStory(book, folder, site)).getSnapshot();
}

/** Each book's index as it arrives, or `null` if it did not. One at a time, so that typing goes on. */
function useIndexes(books: ShelvedBook[], root: string): (Find | null)[] {
  const [arrived, setArrived] = useState<(Find | null)[]>([]);
  const site = useSiteStorage();
  useAsync(
    useCallback(
      async (signal: AbortSignal) => {
        const all: (Find | null)[] = [];
        for (const book of books) {
          const folder = folderOfTile(root, book);
          const find =
            indexes.get(book) ??
            (await indexOf(folder, () => storyIn(folder, site)).catch(() => null));
          // A story's index holds only until its reader reads on.
          if (find && !find.isStory) {
            indexes.set(book, find);
          }
          signal.throwIfAborted();
          all.push(find);
          setArrived([...all]);
        }
      },
      [books, root, site],
    ),
  );
  return arrived;
}

interface HeadingProps {
  tile: Shelf | ShelvedBook;
  root: string;
  link: LinkTarget;
  children: ReactNode;
}

function Heading({ tile, root, link, children }: HeadingProps): ReactElement {
  return (
    <a href={link.href} onClick={onPlainClick(link.go)}>
      <Cover {...{ tile, root }} />
      <span>
        <b lang={tile.meta.lang}>{tile.meta.title}</b> <small>{children}</small>
      </span>
    </a>
  );
}

interface LibrarySearchProps {
  library: Shelf;
  root: string;
  browsing: Browsing;
}

/** Shelves come first, then books whose description matches, and then those whose text does. */
export function LibrarySearch({ library, root, browsing }: LibrarySearchProps): ReactElement {
  const { query, toBook, toShelf } = browsing;
  const t = useText();
  const books = useMemo(() => booksOn(library), [library]);
  const arrived = useIndexes(books, root);
  const [most, setMost] = useState<ReadonlyMap<ShelvedBook, number>>(new Map());
  const described = tilesDescribedBy(library, query);
  const shelves = described.filter((tile) => tile.type === 'dir');
  const results = books
    .map((book, place) => ({
      book,
      isDescribed: described.includes(book),
      ...(arrived[place]?.(query, most.get(book) ?? AT_FIRST) ?? { total: 0, hits: [] }),
    }))
    .filter(({ isDescribed, total }) => isDescribed || total > 0)
    .sort((a, b) => Number(b.isDescribed) - Number(a.isDescribed));
  const counts = [
    shelves.length > 0 && t('shelves', { count: shelves.length }),
    results.length > 0 && t('books', { count: results.length }),
  ];
  const outcome = counts.filter(Boolean).join(' · ') || t('nothingFound', { query });
  return (
    <div className="parlour-library-results">
      <p className="parlour-book-aside" role="status">
        {arrived.length < books.length ? t('searching') : outcome}
      </p>
      {shelves.map((shelf) => (
        <section key={shelf.path} aria-label={shelf.meta.title}>
          <Heading tile={shelf} root={root} link={toShelf(shelf.path)}>
            {t('shelf')} · {t('books', { count: booksOn(shelf).length })}
          </Heading>
        </section>
      ))}
      {results.map(({ book, total, hits }) => (
        <section key={book.path} aria-label={book.meta.title}>
          <Heading tile={book} root={root} link={toBook(book)}>
            {total > 0 ? t('passages', { count: total }) : authorOf(book.meta)}
          </Heading>
          <HitList
            hits={hits}
            lang={book.meta.lang}
            linkTo={({ address }) => toBook(book, formatAddress(address))}
          />
          {total > hits.length && (
            <Button onClick={() => setMost(new Map(most).set(book, hits.length + MORE))}>
              {t('showMore')}
            </Button>
          )}
        </section>
      ))}
      {books
        .filter((_, place) => arrived[place] === null)
        .map(({ path, meta }) => (
          <p key={path} className="parlour-book-aside">
            {t('unsearched', { title: meta.title })}
          </p>
        ))}
    </div>
  );
}
