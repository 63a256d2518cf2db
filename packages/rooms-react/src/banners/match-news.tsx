import type { RoomSnapshot } from '@parlour/rooms';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';
import { Banner } from './banner.tsx';

function newsOf(
  snapshot: RoomSnapshot,
): 'gameOver' | 'rematchWanted' | 'paused' | 'yourTurn' | 'goesOn' {
  const { outcome, paused, seats, waitingFor, room, me } = snapshot;
  if (outcome) {
    return room.rematchRequests?.some((id) => id !== me) ? 'rematchWanted' : 'gameOver';
  }
  if (paused) {
    return 'paused';
  }
  return seats.some((seat) => waitingFor.includes(seat)) ? 'yourTurn' : 'goesOn';
}

/** How the match stands, for someone who has the lobby or the settings open over it. */
export function MatchNews({ snapshot }: { snapshot: RoomSnapshot }): ReactElement {
  const t = useText();
  return <Banner text={t(newsOf(snapshot))} />;
}
