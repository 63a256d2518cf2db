import type { ReactElement } from 'react';
import { emptySeats, returnableSeats } from '../room/selectors.ts';
import type { RoomPartProps } from '../room/use-commands.tsx';
import { EmptySeat } from './empty-seat.tsx';
import { Rematch } from './rematch.tsx';
import { ReturnSeat } from './return-seat.tsx';

/** What the room has to say above a game. */
export function MatchBanners({
  onRematch,
  ...part
}: RoomPartProps & { onRematch: () => void }): ReactElement {
  const { snapshot } = part;
  const { waitingFor, outcome } = snapshot;
  if (outcome) {
    return <Rematch {...part} onRematch={onRematch} />;
  }
  // An absence holds the game up only if it waits for nobody who is here.
  const empty = emptySeats(snapshot);
  const isHeldUp = waitingFor.every((actor) => actor !== 'dealer' && empty.includes(actor));
  const missing = isHeldUp ? empty.find((seat) => waitingFor.includes(seat)) : undefined;
  return (
    <>
      {missing !== undefined && <EmptySeat {...part} seat={missing} />}
      {returnableSeats(snapshot).map((seat) => (
        <ReturnSeat key={seat} {...part} seat={seat} mayDismiss />
      ))}
    </>
  );
}
