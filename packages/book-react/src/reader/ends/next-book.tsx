import { authorOf, bookAfter, parseManifest } from '@parlour/book';
import { useAsync } from '@parlour/react';
import { useMemo, type ReactElement } from 'react';
import { Cover } from '../../library/cover.tsx';
import { folderOfTile } from '../../library/use-browsing.ts';
import { onPlainClick } from '../../links.ts';
import type { Edition } from '../../loading/edition.ts';
import { fetchJson } from '../../loading/files.ts';
import { useText } from '../../text.ts';

export interface NextBookProps {
  edition: Edition;
  /** Opens a book in the same box, in place of its own page. */
  openBook?(url: string): void;
}

/** Offers the next book on the shelf. It is only an offer, so a manifest that does not come is not mentioned. */
export function NextBook({
  edition: { book, folder },
  openBook,
}: NextBookProps): ReactElement | null {
  const t = useText();
  const { path } = book;
  const root = new URL('../'.repeat((path ?? '').split('/').length + 1), folder).href;
  const library = useAsync(
    useMemo(
      () => (path ? () => fetchJson(`${root}books/manifest.json`, parseManifest) : null),
      [path, root],
    ),
  );
  const next = path && library.value && bookAfter(library.value, path);
  if (!next) {
    return null;
  }
  const url = folderOfTile(root, next);
  return (
    <a
      className="parlour-book-next"
      href={`${url}index.html`}
      onClick={onPlainClick(openBook && (() => openBook(url)))}
    >
      <Cover tile={next} root={root} />
      <span>
        <small>{t('nextBook')}</small> <b lang={next.meta.lang}>{next.meta.title}</b>{' '}
        <span>{authorOf(next.meta)}</span>
      </span>
    </a>
  );
}
