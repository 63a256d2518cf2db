import { standingsOf } from '@parlour/core/host';
import type { RaceState } from '@parlour/core';
import type { TallyRow } from '@parlour/rooms/protocol';
import { playerOf } from '../room/frames.ts';
import type { ActiveMatch, RoomRecord, RoundRecord } from '../room/record.ts';
import { raceIn } from './racers.ts';

function tallied(room: RoomRecord, { seats }: ActiveMatch, race: RaceState): TallyRow[] {
  const rows = new Map(room.tally?.map((row) => [row.id, row]));
  for (const { seat, rank, points } of standingsOf(race)) {
    const occupant = seats[seat];
    if (occupant && (occupant.member || occupant.computer)) {
      const { name, colour, computer, member } = playerOf(room, occupant);
      const id = member ?? `computer-${computer}-${colour}`;
      const { races = 0, wins = 0 } = rows.get(id) ?? {};
      const won = Number(rank === 1 && points > 0);
      rows.set(id, { id, name, colour, computer, races: races + 1, wins: wins + won });
    }
  }
  return [...rows.values()]
    .filter(({ id, computer }) => computer || room.members.some((member) => member.id === id))
    .sort((one, other) => other.wins - one.wins);
}

function roundOf(room: RoomRecord, { seats, match }: ActiveMatch, race: RaceState): RoundRecord {
  const round: RoundRecord = { game: match.game.replace(/-race$/, ''), attempts: [], names: {} };
  for (const { seat, points, outOf, timeMs, status } of standingsOf(race)) {
    const child = room.members.find(({ id }) => id === seats[seat]?.member);
    const answers = race.copies[seat]?.answers ?? [];
    if (child) {
      const isFinished = status === 'finished';
      round.attempts.push({ child: child.id, points, outOf, timeMs, isFinished, answers });
      round.names[child.id] = child.name;
    }
  }
  return round;
}

/**
 * Enters a finished race in the tally, or in a class's results, once. A class also keeps a round
 * that `isAbandoned`, if anyone had begun it.
 */
export function countRace(room: RoomRecord, isAbandoned = false): RoomRecord {
  const { active, classroom, results = [] } = room;
  const race = raceIn(room);
  if (!race || !active?.race || active.race.isCounted) {
    return room;
  }
  const isKept = (): boolean =>
    race.copies.some(({ points, answers }) => points + answers.length > 0);
  if (race.endedAt === null && !(isAbandoned && classroom && isKept())) {
    return room;
  }
  const counted = { ...room, active: { ...active, race: { ...active.race, isCounted: true } } };
  return classroom
    ? { ...counted, results: [...results, roundOf(room, active, race)] }
    : { ...counted, tally: tallied(room, active, race) };
}
