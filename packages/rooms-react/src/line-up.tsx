import { LONGEST_NAME } from '@parlour/core';
import { Button, Disclosure, IconButton } from '@parlour/react';
import type { RoomSnapshot } from '@parlour/rooms';
import { MOST_PLAYERS, seatedOf } from '@parlour/rooms/protocol';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { OneLineForm } from './field.tsx';
import { computerLevels, Panel, Person, type PanelProps } from './panel.tsx';
import { useText } from './text.ts';

/** Those in the line-up whom that game would seat. */
export function seatedFor(
  snapshot: RoomSnapshot,
  gameId: string | null,
): RoomSnapshot['room']['lineUp'] {
  const game = snapshot.server.games.find(({ id }) => id === gameId);
  const { lineUp } = snapshot.room;
  return game ? seatedOf(lineUp, game) : lineUp;
}

export function LineUp({ snapshot, ask }: PanelProps): ReactElement {
  const { room, me, mayControl } = snapshot;
  const { lineUp, members, chosen } = room;
  const t = useText();
  const seated = seatedFor(snapshot, chosen);
  const hasRoom = lineUp.length < MOST_PLAYERS;
  const levels = mayControl && hasRoom ? computerLevels(snapshot, chosen) : [];

  return (
    <Panel title={t(room.playing ? 'nextPlayers' : 'players')}>
      {lineUp.length === 0 && <p className="parlour-rooms-note">{t('nobody')}</p>}
      <ul className="parlour-rooms-people">
        {lineUp.map((player, at) => {
          const owner = members.find(({ id }) => id === player.member);
          const name = player.computer ? t('computer', { level: player.computer }) : player.name;
          const notes = [
            owner && player.isGuest && t('onDevice', { name: owner.name }),
            owner && !owner.connected && t('away'),
            !seated.includes(player) && t('watches'),
          ];
          return (
            <Person key={player.id} people={lineUp} {...{ at, name, notes }}>
              {(mayControl || player.member === me) && (
                <IconButton
                  tone="quiet"
                  label={t('stand', { name })}
                  onClick={() => ask({ type: 'stand', player: player.id })}
                >
                  <X />
                </IconButton>
              )}
            </Person>
          );
        })}
      </ul>
      {hasRoom && !lineUp.some(({ member, isGuest }) => member === me && !isGuest) && (
        <Button onClick={() => ask({ type: 'sit' })}>{t('sit')}</Button>
      )}
      {levels.length > 0 && (
        <select
          className="parlour-input"
          aria-label={t('addComputer')}
          value=""
          onChange={({ target }) => ask({ type: 'add-computer', level: Number(target.value) })}
        >
          <option value="" disabled>
            {t('addComputer')}
          </option>
          {levels.map((level) => (
            <option key={level} value={level}>
              {t('computer', { level })}
            </option>
          ))}
        </select>
      )}
      {hasRoom && (
        <Disclosure title={t('guestName')}>
          <OneLineForm
            label={t('theirName')}
            action={t('add')}
            maxLength={LONGEST_NAME}
            onSubmit={(name) => ask({ type: 'sit', name })}
          />
        </Disclosure>
      )}
    </Panel>
  );
}
