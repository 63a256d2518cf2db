import type { GameEntry } from '@parlour/react';
import type { ReactElement } from 'react';
import { GameTile } from './game-tile.tsx';
import { Page } from './page.tsx';
import { useText } from './text.ts';

export function Lobby({ games }: { games: GameEntry[] }): ReactElement {
  const t = useText();
  return (
    <Page>
      <div className="arcade-welcome">
        <h2>{t('headline')}</h2>
        <p>{t('welcome')}</p>
      </div>
      <section className="arcade-tiles" aria-label={t('games')}>
        {games.map((entry) => (
          <GameTile key={entry.id} entry={entry} />
        ))}
      </section>
    </Page>
  );
}
