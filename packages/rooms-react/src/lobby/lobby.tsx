import { Button, Choice, useArrivalFocus, useManifestText, type GameEntry } from '@parlour/react';
import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptySeat } from '../banners/empty-seat.tsx';
import { ReturnSeat } from '../banners/return-seat.tsx';
import { Invite, type InviteProps } from './invite.tsx';
import { LineUp } from './line-up.tsx';
import { Members } from './members.tsx';
import { Panel } from './panel.tsx';
import { emptySeats, isUnfinished, nameOf, returnableSeats } from '../room/selectors.ts';
import type { RoomPartProps } from '../room/use-commands.tsx';
import { useText } from '../text.ts';

interface LobbyProps extends RoomPartProps {
  games: GameEntry[];
  link: InviteProps['link'];
  onSetup: (game: GameEntry) => void;
  /** Given while there is a match to go back to. */
  onBack?: () => void;
}

const GameName = ({ game }: { game: GameEntry }): string => useManifestText(game.manifest).name;

/** The room itself: who is here, who plays, and what. */
export function Lobby({ games, link, onSetup, onBack, ...panel }: LobbyProps): ReactElement {
  const { snapshot, send } = panel;
  const { room, server, mayControl } = snapshot;
  const t = useText();
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const offered = games.filter((entry) => server.games.some(({ id }) => id === entry.id));
  const chosen = offered.find(({ id }) => id === room.chosen);
  const chosenName = useManifestText(chosen?.manifest)?.name ?? '';
  const host = nameOf(snapshot, room.host);
  const endGame = (): void =>
    send(
      { type: 'lobby' },
      isUnfinished(snapshot)
        ? {
            title: t('endGameTitle'),
            consequence: t('endGameWhy'),
            confirmLabel: t('endGameConfirm'),
          }
        : undefined,
    );

  return (
    <div className="parlour-table parlour-rooms">
      <div className="parlour-sheet parlour-rooms-lobby">
        <div className="parlour-sheet-body">
          <h2 ref={heading} tabIndex={-1} className="parlour-unseen">
            {t('room', { code: room.code })}
          </h2>
          <div className="parlour-rooms-column">
            <Invite code={room.code} link={link} />
            {emptySeats(snapshot).map((seat) => (
              <EmptySeat key={seat} {...panel} seat={seat} />
            ))}
            {returnableSeats(snapshot).map((seat) => (
              <ReturnSeat key={seat} {...panel} seat={seat} />
            ))}
            <Panel title={t('game')}>
              {mayControl ? (
                <Choice
                  hideLabel
                  label={t('game')}
                  value={chosen?.id}
                  options={offered.map((entry) => ({
                    value: entry.id,
                    label: <GameName game={entry} />,
                    picture: <entry.manifest.Icon />,
                  }))}
                  onChange={(game) => send({ type: 'choose', game })}
                />
              ) : (
                <p role="status" className="parlour-rooms-chosen">
                  {chosen && <chosen.manifest.Icon aria-hidden="true" />}
                  {chosen
                    ? t('chosen', { name: host, game: chosenName })
                    : t('choosing', { name: host })}
                </p>
              )}
              {mayControl && room.playing && <Button onClick={endGame}>{t('endGame')}</Button>}
            </Panel>
          </div>
          <div className="parlour-rooms-column">
            <LineUp {...panel} />
            <Members {...panel} />
          </div>
        </div>
        {(onBack || mayControl) && (
          <div className="parlour-sheet-actions">
            {onBack && (
              <Button tone={mayControl ? 'plain' : 'primary'} onClick={onBack}>
                {t('backToGame')}
              </Button>
            )}
            {mayControl && (
              <Button tone="primary" disabled={!chosen} onClick={() => chosen && onSetup(chosen)}>
                <Play />
                {chosen ? t('setUp', { game: chosenName }) : t('pickGame')}
              </Button>
            )}
          </div>
        )}
      </div>
    </div>
  );
}
