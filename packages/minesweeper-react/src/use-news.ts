import type { MinesweeperView } from '@parlour/minesweeper';
import { useLanguage } from '@parlour/react';
import { useCellNames } from './cell-names.ts';
import { placeOf, type Grid } from './layout.ts';
import { useText } from './text.ts';

/** A view in words: `said` for a screen reader after each move, and `result` once it is over. */
export function useNews(view: MinesweeperView, grid: Grid): { said: string; result: string } {
  const { status, cells, mines, minesLeft, lastCell, startedAt, endedAt } = view;
  const t = useText();
  const language = useLanguage();
  const name = useCellNames();
  if (status === 'won') {
    const tenths = Math.floor(((endedAt ?? 0) - (startedAt ?? 0)) / 100);
    const seconds = (tenths / 10).toLocaleString(language, { minimumFractionDigits: 1 });
    return { said: t('saidWon', { seconds }), result: t('won', { seconds }) };
  }
  if (status === 'lost') {
    return { said: t('saidLost'), result: t('lost') };
  }
  const shown = lastCell === null ? undefined : cells[lastCell];
  if (lastCell === null || shown === undefined) {
    return { said: t('newGame'), result: '' };
  }
  const cell = name(...placeOf(grid, lastCell), shown);
  const count = cells.reduce<number>(
    (shut, state) => shut + Number(typeof state !== 'number'),
    -mines,
  );
  const said =
    typeof shown === 'number'
      ? t('saidOpen', { cell, count })
      : t('saidFlag', { cell, value: minesLeft });
  return { said, result: '' };
}
