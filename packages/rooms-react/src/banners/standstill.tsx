import { useExplanation } from '@parlour/react';
import type { RoomSnapshot } from '@parlour/rooms';
import type { ReactElement } from 'react';
import { isUnfinished, nameOf } from '../room/selectors.ts';
import { useText } from '../text.ts';

interface StandstillProps {
  snapshot: RoomSnapshot;
  isGameShown: boolean;
  /** Whether something was lately refused as `offline`. */
  hasUnsent?: boolean;
}

/** Says why nothing is moving. It floats over the screen, so that no board shifts under a finger. */
export function Standstill({ snapshot, isGameShown, hasUnsent }: StandstillProps): ReactElement {
  const { connection, stalledFor, paused, mayControl, room } = snapshot;
  const t = useText();
  const explain = useExplanation(t);
  const stall = stalledFor === 'no-answer' ? t('stalled') : stalledFor && explain(stalledFor);
  const faults = [
    connection === 'reconnecting' ? t('reconnecting') : stall,
    hasUnsent && explain('offline'),
  ].filter(Boolean);
  const isPaused = isGameShown && paused && !room.trouble && isUnfinished(snapshot);
  const pause = mayControl ? t('paused') : t('pausedBy', { name: nameOf(snapshot, room.host) });
  const lines = faults.length === 0 && isPaused ? [pause] : faults;
  return (
    <p
      role="status"
      className="parlour-rooms-standstill"
      data-fault={faults.length > 0 ? '' : undefined}
    >
      {lines.map((line, at) => (
        <span key={at}>{line}</span>
      ))}
    </p>
  );
}
