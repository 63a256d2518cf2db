import type { Step } from '@parlour/book';
import { Button, useLanguage } from '@parlour/react';
import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Edition } from '../../loading/edition.ts';
import { useText } from '../../text.ts';

/** What a book opens on. Its first chapter follows below. */
export function TitlePage(props: { edition: Edition; take(step: Step): void }): ReactElement {
  const { book, folder } = props.edition;
  return (
    <div
      className="parlour-book-title-page"
      lang={book.lang}
      data-repeats={book.repeatsTitle ? '' : undefined}
    >
      {book.cover && <img alt="" src={folder + book.cover} />}
      <p className="parlour-book-title">{book.title}</p>
      {book.author && <p>{book.author}</p>}
      <Button
        tone="quiet"
        lang={useLanguage()}
        onClick={() => props.take({ type: 'go', address: { chapter: 0 } })}
      >
        {useText()('begin')}
        <ChevronDown />
      </Button>
    </div>
  );
}
