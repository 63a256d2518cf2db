import { useStored } from '@parlour/react';
import { HOMEWORK_LIMITS } from '@parlour/rooms/homework';
import * as v from 'valibot';

const DAY_MS = 24 * 3_600_000;

export interface SetHere {
  url: string;
  secret: string;
  game: string;
  dueAt: number;
}

const schema = v.array(
  v.object({ url: v.string(), secret: v.string(), game: v.string(), dueAt: v.number() }),
);
const NONE: SetHere[] = [];

export const deletedAt = (dueAt: number): number => dueAt + HOMEWORK_LIMITS.keptDays * DAY_MS;

/** The homework that was set on this device, so that a lost link loses no results. */
export function useSetHere(): [SetHere[], (all: SetHere[]) => boolean] {
  const [all, store] = useStored<SetHere[]>('homework-set', schema, NONE);
  return [all.filter(({ dueAt }) => deletedAt(dueAt) > Date.now()), store];
}
