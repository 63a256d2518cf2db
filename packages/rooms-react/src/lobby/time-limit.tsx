import type { RaceConfig } from '@parlour/core';
import { Choice } from '@parlour/react';
import type { ReactElement } from 'react';
import type { RoomPartProps } from '../room/use-commands.tsx';
import { useText } from '../text.ts';

const MINUTES = [0, 1, 3, 5, 10];

/** The limit of the race that is chosen. */
export function TimeLimit({ snapshot, send }: RoomPartProps): ReactElement {
  const t = useText();
  const game = snapshot.room.chosen ?? '';
  const config = snapshot.settings[game] as RaceConfig | undefined;
  return (
    <div className="parlour-race-limit">
      <Choice
        label={t('timeLimit')}
        value={(config?.limitSeconds ?? 0) / 60}
        options={MINUTES.map((value) => ({
          value,
          label: value ? t('minutes', { value }) : t('noLimit'),
        }))}
        onChange={(minutes) =>
          send({
            type: 'choose',
            game,
            config: { ...config, limitSeconds: minutes * 60 || undefined },
          })
        }
      />
    </div>
  );
}
