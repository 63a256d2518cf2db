import { booksOn, type Shelf, type ShelvedBook } from '@parlour/book';
import { useState, type ReactElement } from 'react';
import { folderOfTile } from './use-browsing.ts';

/** A tile's picture. A shelf without one borrows from its books, and a book is bound in cloth. */
export function Cover({ tile, root }: { tile: Shelf | ShelvedBook; root: string }): ReactElement {
  const [hasFailed, setFailed] = useState(false);
  const owner = [tile, ...(tile.type === 'dir' ? booksOn(tile) : [])].find(({ cover }) => cover);
  return (
    <span className="parlour-library-cover" data-shelf={tile.type === 'dir' ? '' : undefined}>
      {owner && !hasFailed ? (
        <img
          alt=""
          loading="lazy"
          src={folderOfTile(root, owner) + owner.cover}
          onError={() => setFailed(true)}
        />
      ) : (
        <span aria-hidden="true" data-initial={[...tile.meta.title][0]} />
      )}
    </span>
  );
}
