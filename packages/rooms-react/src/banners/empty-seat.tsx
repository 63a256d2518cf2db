import { SettlingButton } from '@parlour/react';
import type { ReactElement } from 'react';
import { computerLevels } from '../room/selectors.ts';
import { Banner } from './banner.tsx';
import type { RoomPartProps } from '../room/use-commands.tsx';
import { useText } from '../text.ts';

/** Says who is missing, and offers tother seat to those who may fill it. */
export function EmptySeat({
  snapshot,
  send,
  seat,
}: RoomPartProps & { seat: number }): ReactElement {
  const { room, mayControl } = snapshot;
  const { name = '', member } = room.seats[seat] ?? {};
  const t = useText();
  const give = (to: string): void =>
    send(
      /^\d/.test(to)
        ? { type: 'assign', seat, computer: Number(to) }
        : { type: 'assign', seat, member: to },
    );
  return (
    <Banner text={t(member ? 'isAway' : 'left', { name })}>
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
            .map((other) => (
              <option key={other.id} value={other.id}>
                {other.name}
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
        <SettlingButton onClick={() => send({ type: 'assign', seat })}>
          {t('takeSeat')}
        </SettlingButton>
      )}
    </Banner>
  );
}
