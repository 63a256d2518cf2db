import type { Bookmark, ShelvedBook } from '@parlour/book';
import { Button } from '@parlour/react';
import { useId, type ReactElement } from 'react';
import { Cover } from './cover.tsx';
import { onPlainClick } from '../links.ts';
import { useText } from '../text.ts';
import { chapterOf } from './tile.tsx';
import type { Browsing } from './use-browsing.ts';

interface ContinueReadingProps {
  book: ShelvedBook;
  bookmark: Bookmark;
  root: string;
  browsing: Browsing;
  onClear(): void;
}

export function ContinueReading(props: ContinueReadingProps): ReactElement {
  const { book, bookmark, root, browsing, onClear } = props;
  const t = useText();
  const id = useId();
  const { href, go } = browsing.toBook(book);
  return (
    <section className="parlour-library-continue" aria-labelledby={id}>
      <a href={href} onClick={onPlainClick(go)}>
        <Cover key={book.path} tile={book} root={root} />
        <span>
          <small id={id}>{t('continueReading')}</small>{' '}
          <b lang={book.meta.lang}>{book.meta.title}</b> <span>{chapterOf(bookmark, t)}</span>
        </span>
      </a>
      <Button tone="quiet" onClick={onClear}>
        {t('clearAll')}
      </Button>
    </section>
  );
}
