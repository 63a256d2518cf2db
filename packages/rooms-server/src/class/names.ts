import { randomInt } from 'node:crypto';
import { LONGEST_NAME, ok, refuse, type Result } from '@parlour/core';
import type { ClassSettings } from '@parlour/rooms/protocol';
import type { RoomRecord } from '../room/record.ts';

/** For a class that no screen has given words in its own language. */
const NICKNAMES = {
  first: 'Brisk Bright Brave Calm Clever Jolly Kind Lucky Merry Nimble Sunny Swift'.split(' '),
  second: (
    'Otter Badger Beaver Falcon Fox Panda Penguin Tiger Dolphin Koala Lion Lynx Owl Puffin ' +
    'Rabbit Robin Seal Swan Turtle Zebra'
  ).split(' '),
};

export const isSameName = (one: string, other: string): boolean =>
  one.localeCompare(other, undefined, { sensitivity: 'accent' }) === 0;

/** The name, or with a number after it if it is taken: "Mia 2". */
export function distinctName(name: string, taken: string[]): string {
  const used = new Set(taken.map((each) => each.toLowerCase()));
  const stem = Array.from(name)
    .slice(0, LONGEST_NAME - 4)
    .join('');
  let distinct = name;
  for (let number = 2; used.has(distinct.toLowerCase()); number += 1) {
    distinct = `${stem} ${number}`;
  }
  return distinct;
}

const pupilNames = ({ members }: RoomRecord): string[] =>
  members.flatMap(({ name, role, mayLackToken }) => (role || mayLackToken ? [] : name));

export function freeNames(room: RoomRecord): string[] {
  const taken = new Set(pupilNames(room));
  return room.classroom?.list.filter((name) => !taken.has(name)) ?? [];
}

/** A word that the fewest of these names have. */
function rarest(words: string[], names: string[]): string {
  const uses = words.map((word) => names.filter((name) => name.includes(word)).length);
  const rare = words.filter((_, at) => uses[at] === Math.min(...uses));
  return rare[randomInt(rare.length)] ?? '';
}

/** The name that a pupil who asks for `wanted` gets. */
export function pupilName(
  room: RoomRecord,
  { naming, nicknames }: ClassSettings,
  wanted: Result<string>,
): Result<string> {
  const taken = pupilNames(room);
  if (naming === 'handed-out') {
    const { first, second } = nicknames ?? NICKNAMES;
    const last = rarest(second, taken);
    const unused = first.filter((word) => !taken.includes(`${word} ${last}`));
    return ok(distinctName(`${rarest(unused.length > 0 ? unused : first, taken)} ${last}`, taken));
  }
  if (naming === 'typed') {
    return wanted.ok ? ok(distinctName(wanted.value, taken)) : wanted;
  }
  if (!wanted.ok) {
    return refuse('name-not-listed');
  }
  const listed = freeNames(room).find((name) => isSameName(name, wanted.value));
  const isTaken = taken.some((name) => isSameName(name, wanted.value));
  return listed ? ok(listed) : refuse(isTaken ? 'name-taken' : 'name-not-listed');
}
