import { Button } from '@parlour/react';
import type { RoomSnapshot } from '@parlour/rooms';
import type { ReactElement } from 'react';
import { computerLevels, type PanelProps } from './panel.tsx';
import { useText } from './text.ts';

/** The seats in this match that nobody is here to play. */
export const emptySeats = ({ room, outcome }: RoomSnapshot): number[] =>
  room.seats.flatMap(({ member, computer }, seat) =>
    outcome || computer || room.members.some(({ id, connected }) => id === member && connected)
      ? []
      : [seat],
  );

/** Says who is missing, and offers their seat to those who may fill it. */
export function EmptySeat({ snapshot, ask, seat }: PanelProps & { seat: number }): ReactElement {
  const { room, mayControl } = snapshot;
  const { name = '', member } = room.seats[seat] ?? {};
  const t = useText();
  const give = (to: string): void =>
    ask(
      /^\d/.test(to)
        ? { type: 'assign', seat, computer: Number(to) }
        : { type: 'assign', seat, member: to },
    );
  return (
    <div className="parlour-rooms-banner">
      <p role="status">{t(member ? 'isAway' : 'left', { name })}</p>
      {mayControl && (
        <select
          className="parlour-input"
          aria-label={t('giveSeat', { name })}
          value=""
          onChange={({ target }) => give(target.value)}
        >
          <option value="" disabled>
            {t('giveTo')}
          </option>
          {room.members
            .filter(({ connected }) => connected)
            .map((heir) => (
              <option key={heir.id} value={heir.id}>
                {heir.name}
              </option>
            ))}
          {computerLevels(snapshot, room.playing).map((level) => (
            <option key={level} value={level}>
              {t('computer', { level })}
            </option>
          ))}
        </select>
      )}
      {!mayControl && !member && (
        <Button onClick={() => ask({ type: 'assign', seat })}>{t('takeSeat')}</Button>
      )}
    </div>
  );
}
