import type { Result } from '@parlour/core';
import type { Room } from '@parlour/rooms';

/** Refusals that are the room's to explain. A game explains its own. */
const ROOMS_OWN = /^(storage-|server-|game-|too-many-|too-few-players|no-answer|offline|message-)/;

/**
 * The room as one game's screen may see it. Once another game is being played it keeps its last
 * snapshot, so that a screen on its way out never meets a view that is not its own.
 */
export function gameSession(room: Room, gameId: string, onRefused: (reason: string) => void): Room {
  let last = room.getSnapshot();
  async function noted(asked: Promise<Result<null>>): Promise<Result<null>> {
    const result = await asked;
    if (!result.ok && ROOMS_OWN.test(result.reason)) {
      onRefused(result.reason);
    }
    return result;
  }
  return {
    ...room,
    getSnapshot() {
      const snapshot = room.getSnapshot();
      last = snapshot.room.playing === gameId && snapshot.view !== null ? snapshot : last;
      return last;
    },
    send: (move, seat) => noted(room.send(move, seat)),
    restart: (config) => noted(room.restart(config)),
    pause: () => noted(room.pause()),
    resume: () => noted(room.resume()),
    skip: () => noted(room.skip()),
  };
}
