import { ok, refuse, type Result } from '@parlour/core';
import { MOST_PLAYERS } from '@parlour/rooms/protocol';
import type { Occupant, RoomRecord } from './record.ts';

const COLOURS = [0, 1, 2, 3, 4, 5, 6, 7];

/** The least used, so that players differ for as long as they can. */
export function freeColour({ members, lineUp }: RoomRecord): number {
  const used = [...members, ...lineUp.map(({ own }) => own)].map((each) => each?.colour);
  const uses = (colour: number): number => used.filter((each) => each === colour).length;
  return COLOURS.reduce((best, colour) => (uses(colour) < uses(best) ? colour : best));
}

export function addPlayer(room: RoomRecord, player: Occupant): Result<RoomRecord> {
  if (room.lineUp.length >= MOST_PLAYERS) {
    return refuse('no-free-seat');
  }
  if (!player.own && room.lineUp.some(({ member, own }) => member === player.member && !own)) {
    return refuse('already-seated');
  }
  const lastId = room.lastId + 1;
  return ok({ ...room, lastId, lineUp: [...room.lineUp, { id: `p${lastId}`, ...player }] });
}
