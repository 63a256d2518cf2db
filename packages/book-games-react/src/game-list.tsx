import type { BookGameId, Material } from '@parlour/book-games';
import { useId, type ReactElement } from 'react';
import { useText } from './text.ts';
import { TileArt } from './tile-art.tsx';

export interface OwnGame {
  name: string;
  href: string;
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
  const shared = {
    className: 'parlour-bookgames-tile',
    'aria-labelledby': `${id}name`,
    'aria-describedby': `${id}about`,
    children: (
      <>
        <TileArt game={isOurs ? game : null} material={material} />
        <b id={`${id}name`}>{isOurs ? t(game) : game.name}</b>
        <span id={`${id}about`}>{t(isOurs ? `${game}.about` : 'own')}</span>
      </>
    ),
  };
  return (
    <li>
      {isOurs ? (
        <button type="button" {...shared} data-game={game} onClick={() => onPlay(game)} />
      ) : (
        <a {...shared} href={game.href} />
      )}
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
