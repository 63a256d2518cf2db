import { refuse, type RaceView, type Session, type Snapshot, type Standing } from '@parlour/core';
import type { Room, RoomSnapshot } from '@parlour/rooms';

export const standingsIn = ({ view }: RoomSnapshot): Standing[] =>
  (view as RaceView | null)?.standings ?? [];

export const ownStanding = (snapshot: RoomSnapshot): Standing | undefined =>
  standingsIn(snapshot).find(({ seat }) => seat === snapshot.seats[0]);

/** A racer's own copy as a game for one, so that the game's own screen can draw it. */
export function ownSession(room: Room): Session<unknown, unknown, unknown> {
  let last: Snapshot<unknown> | undefined;
  function getSnapshot(): Snapshot<unknown> {
    const snapshot = room.getSnapshot();
    const { revision, round, now, paused, players, waitingFor } = snapshot;
    const view = (snapshot.view as RaceView).own;
    const own = ownStanding(snapshot);
    const hasEnded = snapshot.outcome !== null && own?.status === 'finished';
    // The others' progress draws nothing here again. Nor does a next race without this seat.
    if (
      last &&
      (view === null ||
        (view === last.view &&
          round === last.round &&
          paused === last.paused &&
          hasEnded === (last.outcome !== null) &&
          waitingFor.length === last.waitingFor.length))
    ) {
      return last;
    }
    last = {
      ...{ view, revision, round, now, paused, seats: [0], mayControl: false },
      outcome: hasEnded ? { winners: own.won ? [0] : [] } : null,
      waitingFor: waitingFor.length > 0 ? [0] : [],
      players: players.filter((_, seat) => seat === own?.seat),
    };
    return last;
  }
  return {
    ...room,
    getSnapshot,
    async send(move) {
      const sent = await room.send(move);
      // A key pressed during the countdown. Every game has words for a pause.
      return !sent.ok && sent.reason === 'not-started' ? refuse('paused') : sent;
    },
    history: async () => refuse('no-history'),
  };
}
