import { IconButton, useSnapshot, type GameEntry } from '@parlour/react';
import type { Room } from '@parlour/rooms';
import { Maximize, Trophy, Users } from 'lucide-react';
import { useRef, type CSSProperties, type ReactElement } from 'react';
import { GameName } from '../lobby/game-choice.tsx';
import { QrCode, type InviteProps } from '../lobby/invite.tsx';
import { Countdown, TimeLeft } from '../race/clocks.tsx';
import { standingsIn } from '../race/own-session.ts';
import { Standings } from '../race/standings.tsx';
import { useText } from '../text.ts';

interface ProjectorProps {
  room: Room;
  link: InviteProps['link'];
  /** While a round is being played, or has just been. */
  game?: GameEntry;
}

/** What the whole class sees. The code stays up during a round, for latecomers. */
export function Projector({ room, link, game }: ProjectorProps): ReactElement {
  const snapshot = useSnapshot(room);
  const { outcome, players } = snapshot;
  const t = useText();
  const screen = useRef<HTMLDivElement>(null);
  const pupils = snapshot.room.members.filter(({ role }) => !role);
  const standings = standingsIn(snapshot);
  // With no points yet, the first three would be there only by their seats.
  const leaders = standings.filter(({ points }) => points > 0);
  const columns = pupils.length > 42 ? 4 : pupils.length > 16 ? 3 : 2;
  const grid = {
    '--pl-columns': columns,
    '--pl-rows': Math.max(Math.ceil(pupils.length / columns), 8),
  };

  return (
    <div ref={screen} className="parlour-table parlour-rooms">
      <div className="parlour-projector" data-playing={game ? '' : undefined}>
        <section className="parlour-projector-invite" aria-label={t('invite')}>
          {link && <QrCode url={link.url} label={t('qr')} />}
          <dl>
            <dt className="parlour-unseen">{t('code')}</dt>
            <dd>{room.code}</dd>
          </dl>
          {link && <p>{link.isLocal ? t('onlyHere') : link.url.replace(/^https?:\/\//, '')}</p>}
        </section>
        <section className="parlour-projector-main">
          <header>
            <h2>
              {game ? outcome ? <Trophy /> : <game.manifest.Icon aria-hidden="true" /> : <Users />}
              {game ? (
                outcome ? (
                  t('topThree')
                ) : (
                  <GameName game={game} />
                )
              ) : (
                t('headCount', { count: pupils.filter(({ connected }) => connected).length })
              )}
            </h2>
            <TimeLeft room={room} />
            {document.fullscreenEnabled && (
              <IconButton
                tone="quiet"
                label={t('fullScreen')}
                onClick={() => void screen.current?.requestFullscreen()}
              >
                <Maximize />
              </IconButton>
            )}
          </header>
          {game ? (
            <>
              <Standings standings={leaders} players={players} />
              {leaders.length === 0 && <p>{t(outcome ? 'raceOver' : 'raceOn')}</p>}
              {!outcome && standings.length > 0 && (
                <Countdown
                  room={room}
                  until={Math.min(...standings.map(({ beganAt }) => beganAt))}
                />
              )}
            </>
          ) : (
            <ul
              className="parlour-projector-names"
              style={grid as CSSProperties}
              aria-label={t('pupils')}
            >
              {pupils.map(({ id, name, colour, connected }) => (
                <li key={id} data-colour={colour} data-away={connected ? undefined : ''}>
                  <bdi>{name}</bdi>
                </li>
              ))}
            </ul>
          )}
        </section>
      </div>
    </div>
  );
}
