import type { BookGameId, Material } from '@parlour/book-games';
import { isModified } from '@parlour/react';
import { useId, type ReactElement } from 'react';
import { useText } from '../text.ts';
import { TileArt } from './tile-art.tsx';

export interface OwnGame {
  name: string;
  href: string;
  /** Takes a plain click, in place of following the link. */
  onPlay?: () => void;
}

interface TileProps {
  material: Material;
  game: BookGameId | OwnGame;
  onPlay: (game: BookGameId) => void;
}

function Tile({ material, game, onPlay }: TileProps): ReactElement {
  const t = useText();
  const id = useId();
  const isOurs = typeof game === 'string';
  return (
    <li className="parlour-bookgames-tile">
      <TileArt game={isOurs ? game : null} material={material} />
      <h3>
        {isOurs ? (
          <button type="button" aria-describedby={id} data-game={game} onClick={() => onPlay(game)}>
            {t(game)}
          </button>
        ) : (
          <a
            href={game.href}
            aria-describedby={id}
            onClick={(event) => {
              if (game.onPlay && !isModified(event) && !event.shiftKey) {
                event.preventDefault();
                game.onPlay();
              }
            }}
          >
            {game.name}
          </a>
        )}
      </h3>
      <p id={id}>{t(isOurs ? `${game}.about` : 'own')}</p>
    </li>
  );
}

interface GameListProps extends Omit<TileProps, 'game'> {
  games: BookGameId[];
  ownGames: OwnGame[];
}

export function GameList({ games, ownGames, ...rest }: GameListProps): ReactElement {
  const t = useText();
  const all = [...games, ...ownGames];
  if (all.length === 0) {
    return <p className="parlour-bookgames-lead">{t('nothing')}</p>;
  }
  return (
    <>
      <p className="parlour-bookgames-lead">{t('invitation')}</p>
      <ul className="parlour-bookgames-list" aria-label={t('games')}>
        {all.map((game, place) => (
          <Tile key={place} game={game} {...rest} />
        ))}
      </ul>
    </>
  );
}
