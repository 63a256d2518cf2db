import { parseWith } from '@parlour/core';
import type { BookGamesProps } from '@parlour/book-games-react';
import { Boundary, useAsync, useLatest } from '@parlour/react';
import { useMemo, type ReactElement } from 'react';
import * as v from 'valibot';
import { inEdition, type Edition } from '../loading/edition.ts';
import { fetchJson } from '../loading/files.ts';
import type { LazyStyles } from '../loading/styles.ts';
import { Waiting } from '../loading/waiting.tsx';

async function gather({ book, folder }: Edition): Promise<BookGamesProps> {
  const extract = <T,>(name: string, schema: v.GenericSchema<unknown, T>): Promise<T> =>
    fetchJson(`${folder}interactive_book_${name}.json`, (json) =>
      parseWith(schema, json, 'book-corrupt'),
    );
  const [words, paragraphs] = await Promise.all([
    extract('word_count', v.record(v.string(), v.number())),
    extract('parapragh_texts', v.array(v.string())),
  ]);
  const titles = book.chapters.map(({ title }) => title);
  const pictures = book.pictures.map(({ sizes, alt, width, height }) => ({
    src: folder + (sizes[1] ?? sizes[0])?.href,
    ...{ alt, width, height },
  }));
  return {
    material: { language: book.lang, words, paragraphs, titles, pictures },
    ownGames: book.contents.map(({ name, href }) => ({ name, href: folder + href })),
  };
}

interface ContentsProps {
  edition: Edition;
  lazyStyles?: LazyStyles;
}

/** The last tab: games made from the book, and the author's own. */
export function Contents({ edition, lazyStyles }: ContentsProps): ReactElement {
  const styles = useLatest(lazyStyles);
  const loaded = useAsync(
    useMemo(
      () => () =>
        Promise.all([
          import('@parlour/book-games-react').then(({ BookGames }) => BookGames),
          inEdition(edition, gather(edition)),
          styles.current?.contents?.(),
        ]),
      [edition, styles],
    ),
  );
  const [Games, props] = loaded.value ?? [];
  return Games && props ? (
    <div className="parlour-book-contents">
      <Boundary>
        <Games {...props} />
      </Boundary>
    </div>
  ) : (
    <Waiting {...loaded} />
  );
}
