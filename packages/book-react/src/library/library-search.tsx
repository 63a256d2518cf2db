import {
  authorOf,
  booksOn,
  findWords,
  formatAddress,
  type Shelf,
  type ShelvedBook,
} from '@parlour/book';
import { Button } from '@parlour/react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { Cover } from './cover.tsx';
import { onPlainClick } from '../links.ts';
import { indexOf, type Find } from '../search/search-index.ts';
import { HitList } from '../search/search-parts.tsx';
import { useText } from '../text.ts';
import { folderOfTile, type Browsing } from './use-browsing.ts';

const AT_FIRST = 3;
const MORE = 20;

const indexes = new WeakMap<ShelvedBook, Find>();

/** Each book's index as it arrives, or `null` if it did not. One at a time, so that typing goes on. */
function useIndexes(books: ShelvedBook[], root: string): (Find | null)[] {
  const [arrived, setArrived] = useState<(Find | null)[]>([]);
  useEffect(() => {
    let isWanted = true;
    void (async () => {
      const all: (Find | null)[] = [];
      for (const book of books) {
        const find =
          indexes.get(book) ?? (await indexOf(folderOfTile(root, book)).catch(() => null));
        if (find) {
          indexes.set(book, find);
        }
        if (!isWanted) {
          return;
        }
        all.push(find);
        setArrived([...all]);
      }
    })();
    return () => {
      isWanted = false;
    };
  }, [books, root]);
  return arrived;
}

function isDescribedBy({ meta }: ShelvedBook, query: string): boolean {
  const text = [meta.title, authorOf(meta), meta.blurb, ...meta.tags].join(' ');
  const words = query.split(/[^\p{L}\p{N}\p{M}]+/u).filter(Boolean);
  return words.length > 0 && words.every((word) => findWords(text, word).length > 0);
}

interface LibrarySearchProps {
  library: Shelf;
  root: string;
  browsing: Browsing;
}

/** Books whose description matches come first, and then those whose text does. */
export function LibrarySearch({ library, root, browsing }: LibrarySearchProps): ReactElement {
  const { query, toBook } = browsing;
  const t = useText();
  const books = useMemo(() => booksOn(library), [library]);
  const arrived = useIndexes(books, root);
  const [most, setMost] = useState<ReadonlyMap<ShelvedBook, number>>(new Map());
  const results = books
    .map((book, place) => ({
      book,
      isDescribed: isDescribedBy(book, query),
      ...(arrived[place]?.(query, most.get(book) ?? AT_FIRST) ?? { total: 0, hits: [] }),
    }))
    .filter(({ isDescribed, total }) => isDescribed || total > 0)
    .sort((a, b) => Number(b.isDescribed) - Number(a.isDescribed));
  const outcome =
    results.length > 0 ? t('books', { count: results.length }) : t('nothingFound', { query });
  return (
    <div className="parlour-library-results">
      <p className="parlour-book-aside" role="status">
        {arrived.length < books.length ? t('searching') : outcome}
      </p>
      {results.map(({ book, total, hits }) => (
        <section key={book.path} aria-label={book.meta.title}>
          <a href={toBook(book).href} onClick={onPlainClick(toBook(book).go)}>
            <Cover tile={book} root={root} />
            <span>
              <b lang={book.meta.lang}>{book.meta.title}</b>{' '}
              <small>{total > 0 ? t('passages', { count: total }) : authorOf(book.meta)}</small>
            </span>
          </a>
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
