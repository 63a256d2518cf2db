import type { GameEntry } from '@parlour/react';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { BackToRoom } from './back-to-room.tsx';
import { ForTeachers } from './for-teachers.tsx';
import { GameTile } from './game-tile.tsx';
import { LibraryTile } from './library-tile.tsx';
import { Logo } from '../logo.tsx';
import { Page } from '../page/page.tsx';
import { useText } from '../text.ts';
import { Today } from './today.tsx';
import { Together } from './together.tsx';
import { useRoomsOffered } from './use-rooms-offered.ts';

export function Lobby({ games }: { games: GameEntry[] }): ReactElement {
  const t = useText();
  const together = t('together');
  const offer = useRoomsOffered();
  const toRooms = offer === 'offered' && (
    <Link href="/room" className="arcade-bar-link" aria-label={together} title={together}>
      <Users />
    </Link>
  );
  return (
    <Page logo={<Logo className="arcade-logo" aria-hidden="true" />} actions={toRooms}>
      <div className="arcade-top">
        <div className="arcade-welcome">
          <h2>{t('headline')}</h2>
          <p>{t('welcome')}</p>
        </div>
        <Today games={games} />
      </div>
      {offer === 'offered' && <BackToRoom />}
      <section className="arcade-tiles" aria-label={t('games')}>
        {games.map((entry) => (
          <GameTile key={entry.id} entry={entry} />
        ))}
        <LibraryTile />
      </section>
      <Together offer={offer} />
      {offer === 'offered' && <ForTeachers />}
    </Page>
  );
}
