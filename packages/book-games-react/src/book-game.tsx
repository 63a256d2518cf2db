import type { BookGameId, Material } from '@parlour/book-games';
import { Surface } from '@parlour/react';
import { useState, type ReactElement } from 'react';
import { WinContext } from './stage/parts.tsx';
import { Stage } from './stage/stage.tsx';

export interface BookGameProps {
  /** One of `gamesFor(material)`. */
  game: BookGameId;
  material: Material;
  /** Makes every deal repeatable. */
  seed?: string;
  /** Called for each word, passage or set of pictures that is solved. */
  onWin?: () => void;
}

/** One of a book's games, to lie within its text. */
export function BookGame({ game, material, seed, onWin }: BookGameProps): ReactElement {
  const [dealt] = useState(() => ({ material, seed: `${seed ?? Math.random()}:${game}` }));
  return (
    <Surface className="parlour-bookgames">
      <WinContext.Provider value={onWin}>
        <Stage game={game} {...dealt} />
      </WinContext.Provider>
    </Surface>
  );
}
