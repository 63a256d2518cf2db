import { Button, Choice, useArrivalFocus, useManifestText, type GameEntry } from '@parlour/react';
import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptySeat } from '../banners/empty-seat.tsx';
import { ReturnSeat } from '../banners/return-seat.tsx';
import { GameChoice } from './game-choice.tsx';
import { TimeLimit } from './time-limit.tsx';
import { Invite, type InviteProps } from './invite.tsx';
import { LineUp } from './line-up.tsx';
import { Members } from './members.tsx';
import { Panel } from './panel.tsx';
import {
  emptySeats,
  entryFor,
  isUnfinished,
  nameOf,
  racedIn,
  raceOf,
  returnableSeats,
} from '../room/selectors.ts';
import type { RoomPartProps } from '../room/use-commands.tsx';
import { useText } from '../text.ts';

interface LobbyProps extends RoomPartProps {
  games: GameEntry[];
  link: InviteProps['link'];
  onSetup: (gameId: string) => void;
  /** Given while there is a match to go back to. */
  onBack?: () => void;
}

/** The room itself: who is here, who plays, and what. */
export function Lobby({ games, link, onSetup, onBack, ...panel }: LobbyProps): ReactElement {
  const { snapshot, send } = panel;
  const { room, server, mayControl } = snapshot;
  const t = useText();
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const offered = games.filter((entry) => server.games.some(({ id }) => id === entry.id));
  const chosen = entryFor(games, snapshot, room.chosen);
  const isRace = racedIn(snapshot, room.chosen) !== undefined;
  const isForOne = (id: string): boolean =>
    server.games.some((game) => game.id === id && game.seats.max === 1);
  const choose = (id: string, wantsRace: boolean): void =>
    send({ type: 'choose', game: ((wantsRace || isForOne(id)) && raceOf(snapshot, id)) || id });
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
                <>
                  <GameChoice
                    games={offered}
                    value={chosen?.id}
                    onChange={(id) => choose(id, isRace)}
                  />
                  {chosen && raceOf(snapshot, chosen.id) && !isForOne(chosen.id) && (
                    <Choice
                      label={t('howToPlay')}
                      value={isRace}
                      options={[
                        { value: false, label: t('modeTogether'), detail: t('modeTogetherWhy') },
                        { value: true, label: t('modeRace'), detail: t('modeRaceWhy') },
                      ]}
                      onChange={(wantsRace) => choose(chosen.id, wantsRace)}
                    />
                  )}
                  {isRace && <TimeLimit {...panel} />}
                </>
              ) : (
                <p role="status" className="parlour-rooms-chosen">
                  {chosen && <chosen.manifest.Icon aria-hidden="true" />}
                  {chosen
                    ? t(isRace ? 'chosenRace' : 'chosen', { name: host, game: chosenName })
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
              <Button
                tone="primary"
                disabled={!chosen}
                onClick={() => room.chosen && onSetup(room.chosen)}
              >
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
