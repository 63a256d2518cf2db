import { BookGames } from '@parlour/book-games-react';
import { useState, type ReactElement } from 'react';
import type { Edition } from '../loading/edition.ts';
import type { LazyStyles } from '../loading/styles.ts';
import { Waiting } from '../loading/waiting.tsx';
import { OwnGame } from './own-game.tsx';
import { useMaterial } from './use-material.ts';

/** The last tab: games made from the book, and the author's own. */
export function Contents(props: { edition: Edition; lazyStyles?: LazyStyles }): ReactElement {
  const { book, folder } = props.edition;
  const material = useMaterial(props.edition, props.lazyStyles?.contents);
  const [playing, setPlaying] = useState<{ name: string; href: string } | null>(null);
  const ownGames = book.contents.map((game) => ({
    name: game.name,
    href: folder + game.href,
    onPlay: () => setPlaying(game),
  }));
  return material.value ? (
    <div className="parlour-book-contents">
      <BookGames material={material.value} ownGames={ownGames} />
      {playing && <OwnGame {...playing} folder={folder} onClose={() => setPlaying(null)} />}
    </div>
  ) : (
    <Waiting {...material} />
  );
}
