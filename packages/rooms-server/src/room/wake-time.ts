import { nextAbsence } from '../race/presence.ts';
import { HOST_GRACE_MS } from './presence.ts';
import type { Committed } from './stored-room.ts';

/** The wall time at which time alone next changes a room, or `Infinity`. */
export function wakeTime({ room, position }: Committed): number {
  const { active, hostAwaySince } = room;
  const deadline =
    active && active.runningSince !== null && position.dueAt !== null
      ? active.runningSince + position.dueAt - active.match.now
      : Infinity;
  return Math.min(
    deadline,
    position.fault ? Infinity : nextAbsence(room),
    active?.retryAt ?? Infinity,
    (hostAwaySince ?? Infinity) + HOST_GRACE_MS,
  );
}
