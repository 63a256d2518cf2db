import { useExplanation } from '@parlour/react';
import type { RoomSnapshot } from '@parlour/rooms';
import type { ReactElement } from 'react';
import { isUnfinished, nameOf } from '../room/selectors.ts';
import { useText } from '../text.ts';

/** Says why nothing is moving. It floats over the screen, so that no board shifts. */
export function Standstill(props: { snapshot: RoomSnapshot; isGameShown: boolean }): ReactElement {
  const { snapshot, isGameShown } = props;
  const { connection, stalledFor, paused, mayControl, room } = snapshot;
  const t = useText();
  const explain = useExplanation(t);
  const stall = stalledFor === 'no-answer' ? t('stalled') : stalledFor && explain(stalledFor);
  const fault = connection === 'reconnecting' ? t('reconnecting') : stall;
  const isPaused = isGameShown && paused && !room.trouble && isUnfinished(snapshot);
  const pause = mayControl ? t('paused') : t('pausedBy', { name: nameOf(snapshot, room.host) });
  const text = fault || (isPaused && pause);
  return (
    <p role="status" className="parlour-rooms-standstill" data-fault={fault ? '' : undefined}>
      {text && <span>{text}</span>}
    </p>
  );
}
