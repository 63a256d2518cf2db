import type { MinesweeperView } from '@parlour/minesweeper';
import {
  idOf,
  recordsSchema,
  summarise,
  tableOf,
  type Records,
} from '@parlour/minesweeper/records';
import { useStoredForGame } from '@parlour/react';

const NONE: Records = {};

export const useRecords = (): [Records, (records: Records) => boolean] =>
  useStoredForGame('records', recordsSchema, NONE);

/** A finished game's place among the best times, from 1, or 0 if it has none. */
export function useRank(view: MinesweeperView): number {
  const [records] = useRecords();
  const table = tableOf(view);
  const id = idOf(view.layout ?? []);
  return table.ok ? summarise(records[table.value]).best.findIndex(([at]) => at === id) + 1 : 0;
}
