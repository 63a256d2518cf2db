import { authorOf, booksOn, type Bookmark, type Shelf, type ShelvedBook } from '@parlour/book';
import { useLanguage } from '@parlour/react';
import { Bookmark as Ribbon, CloudCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Cover } from './cover.tsx';
import { nameOfLanguage } from '../language-name.ts';
import { onPlainClick } from '../links.ts';
import { useText } from '../text.ts';
import type { Browsing } from './use-browsing.ts';

interface TileProps {
  tile: Shelf | ShelvedBook;
  root: string;
  browsing: Browsing;
  level: 'h2' | 'h3';
  bookmark?: Bookmark;
  isKept: boolean;
}

export const chapterOf = ({ title, index }: Bookmark, t: ReturnType<typeof useText>): string =>
  title || t('chapterNumber', { number: index + 1 });

export function Tile(props: TileProps): ReactElement {
  const { tile, root, browsing, level: Heading, bookmark, isKept } = props;
  const { meta } = tile;
  const t = useText();
  const locale = useLanguage();
  const { href, go } = tile.type === 'dir' ? browsing.toShelf(tile.path) : browsing.toBook(tile);
  const byline = [
    tile.type === 'dir' && `${t('shelf')} · ${t('books', { count: booksOn(tile).length })}`,
    authorOf(meta),
    meta.lang && nameOfLanguage(meta.lang, locale),
  ];
  return (
    <li className="parlour-library-tile">
      <Cover {...{ tile, root }} />
      <div>
        <Heading lang={meta.lang}>
          <a href={href} onClick={onPlainClick(go)}>
            {meta.title}
          </a>
        </Heading>
        <p className="parlour-book-aside">{byline.filter(Boolean).join(' · ')}</p>
        {meta.blurb && <p lang={meta.lang}>{meta.blurb}</p>}
        <ul className="parlour-library-chips">
          {[...new Set(meta.tags)].map((tag) => (
            <li key={tag}>{tag}</li>
          ))}
          {bookmark && (
            <li data-mine="" title={t('bookmarked', { chapter: chapterOf(bookmark, t) })}>
              <Ribbon size={14} />
              {chapterOf(bookmark, t)}
            </li>
          )}
          {isKept && (
            <li data-mine="">
              <CloudCheck size={14} />
              {t('keptHere')}
            </li>
          )}
        </ul>
      </div>
    </li>
  );
}
