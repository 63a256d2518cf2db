import { LONGEST_NAME } from '@parlour/core';
import { Disclosure, IconButton, SettlingButton, useSettled } from '@parlour/react';
import { MOST_PLAYERS } from '@parlour/rooms/protocol';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { OneLineForm } from '../field.tsx';
import { Panel, Person } from './panel.tsx';
import { computerLevels, seatedFor } from '../room/selectors.ts';
import type { RoomPartProps } from '../room/use-commands.tsx';
import { useText } from '../text.ts';

export function LineUp({ snapshot, send }: RoomPartProps): ReactElement {
  const { room, me, mayControl } = snapshot;
  const { lineUp, members, chosen } = room;
  const t = useText();
  // When a row goes, the next one moves under the finger.
  const rows = lineUp.map(({ id }) => id).join();
  const isSettled = useSettled(rows);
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
                  aria-disabled={!isSettled}
                  data-settling={isSettled ? undefined : ''}
                  onClick={() => isSettled && send({ type: 'stand', player: player.id })}
                >
                  <X />
                </IconButton>
              )}
            </Person>
          );
        })}
      </ul>
      {hasRoom && !lineUp.some(({ member, isGuest }) => member === me && !isGuest) && (
        <SettlingButton onClick={() => send({ type: 'sit' })}>{t('sit')}</SettlingButton>
      )}
      {levels.length > 0 && (
        <select
          className="parlour-input"
          aria-label={t('addComputer')}
          value=""
          onChange={({ target }) => send({ type: 'add-computer', level: Number(target.value) })}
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
            onSubmit={(name) => send({ type: 'sit', name })}
          />
        </Disclosure>
      )}
    </Panel>
  );
}
