import { Download, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Edition } from '../../loading/edition.ts';
import { useText } from '../../text.ts';

/** The EPUB and the print edition, where the book has them. */
export function OtherEditions({ edition: { book, folder } }: { edition: Edition }): ReactElement {
  const t = useText();
  return (
    <p className="parlour-book-editions">
      {book.epub && (
        <a className="parlour-button" href={folder + book.epub} download>
          <Download />
          {t('epub')}
        </a>
      )}
      {book.print && (
        <a className="parlour-button" href={folder + book.print}>
          <Printer />
          {t('print')}
        </a>
      )}
    </p>
  );
}
