import { gamesFor, type BookGameId, type Material } from '@parlour/book-games';
import {
  ParlourProvider,
  Surface,
  useBackCloses,
  useBeforePaint,
  type Theme,
} from '@parlour/react';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { GameList, type OwnGame } from './list/game-list.tsx';
import { Stage, type StageProps } from './stage/stage.tsx';
import { useSecondTapGuard } from './use-second-tap-guard.ts';

export interface BookGamesProps {
  material: Material;
  /** The author's own games, listed as links. */
  ownGames?: OwnGame[];
  /** The language of the controls, which need not be the book's. */
  locale?: string;
  theme?: Theme;
  /** Makes every deal repeatable. */
  seed?: string;
}

/** The games that a book allows: a list, and the chosen game in its place. */
export function BookGames(props: BookGamesProps): ReactElement {
  const { material, ownGames = [], locale, theme, seed } = props;
  const games = useMemo(() => gamesFor(material), [material]);
  const [playing, setPlaying] = useState<Omit<StageProps, 'onLeave'> | null>(null);
  const list = useRef<HTMLDivElement>(null);
  const lastPlayed = useRef<BookGameId | null>(null);
  useBeforePaint(() => {
    if (!playing && lastPlayed.current) {
      list.current?.querySelector<HTMLElement>(`[data-game="${lastPlayed.current}"]`)?.focus();
    }
    lastPlayed.current = playing?.game ?? null;
  }, [playing]);
  useBackCloses(playing && (() => setPlaying(null)));
  const guard = useSecondTapGuard(playing);
  // A game keeps the material that it was dealt from.
  const play = (game: BookGameId): void =>
    setPlaying({ game, material, seed: `${seed ?? Math.random()}:${game}` });
  return (
    <ParlourProvider {...{ locale, theme }}>
      <Surface className="parlour-bookgames" onClickCapture={guard}>
        {playing ? (
          <Stage {...playing} onLeave={() => setPlaying(null)} />
        ) : (
          <div ref={list}>
            <GameList {...{ material, games, ownGames }} onPlay={play} />
          </div>
        )}
      </Surface>
    </ParlourProvider>
  );
}
