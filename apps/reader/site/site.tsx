import type { Book as BookData } from '@parlour/book';
import { Book } from '@parlour/book-react';
import { Boundary, ParlourProvider, preferredLanguage, useStored } from '@parlour/react';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { games } from './games.ts';
import { HubPage } from './hub-page.tsx';
import type { Page } from './page.ts';
import { useOfflineCopy } from './use-offline-copy.ts';

const arcadeSchema = v.object({
  language: v.string(),
  theme: v.picklist(['system', 'light', 'dark']),
});

const lazyStyles = {
  combat: () => import('@parlour/magic-combat-react/styles.css'),
  contents: () => import('@parlour/book-games-react/styles.css'),
};

const reload = (): void => location.reload();

function BookPage(props: { page: Page; book: BookData; firstChapter: string }): ReactElement {
  const { page, book, firstChapter } = props;
  const offline = useOfflineCopy(page.root, book.version);
  const libraryUrl = `${page.root}index.html${page.shelf ? `?path=${encodeURIComponent(page.shelf)}` : ''}`;
  return (
    <Book
      url="."
      ownsPage
      preloaded={{ book, firstChapter, chapter: page.chapter }}
      {...{ games, lazyStyles, libraryUrl, offline }}
    />
  );
}

export function Site({ page, firstChapter }: { page: Page; firstChapter: string }): ReactElement {
  // Beside an arcade, the library starts in the language and theme that were chosen there.
  const [{ language, theme }] = useStored<v.InferOutput<typeof arcadeSchema>>(
    'arcade',
    arcadeSchema,
    {
      language: preferredLanguage(navigator.languages),
      theme: 'system',
    },
  );
  return (
    <ParlourProvider locale={language} theme={theme} onReload={reload}>
      {page.book ? (
        <BookPage book={page.book} {...{ page, firstChapter }} />
      ) : (
        <Boundary>
          <HubPage {...page} />
        </Boundary>
      )}
    </ParlourProvider>
  );
}
