import type { MinesweeperCell } from '@parlour/minesweeper';
import { useMemo } from 'react';
import { useText } from '../text.ts';

export type NameCell = (
  row: number,
  column: number,
  shown: MinesweeperCell | 'start' | 'question',
) => string;

/** Names cells from parts that are each translated once, since a board has up to 10,000. */
export function useCellNames(): NameCell {
  const t = useText();
  return useMemo(() => {
    const rows: string[] = [];
    const columns: string[] = [];
    const states: Record<string, string> = { 0: t('empty') };
    return (row, column, shown) => {
      rows[row] ??= t('row', { row: row + 1 });
      columns[column] ??= t('column', { column: column + 1 });
      states[shown] ??= typeof shown === 'number' ? String(shown) : t(shown);
      return `${rows[row]}, ${columns[column]}: ${states[shown]}`;
    };
  }, [t]);
}
