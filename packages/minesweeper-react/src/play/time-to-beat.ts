import type { MinesweeperView } from '@parlour/minesweeper';
import { exactSeconds } from '../figures.ts';
import type { Text } from '../text.ts';

/** How a game stands against the time that came with its board, or `''` if none did. */
export function againstTimeToBeat(view: MinesweeperView, t: Text, language: string): string {
  const { timeToBeat, status, assisted, startedAt, endedAt } = view;
  if (!timeToBeat) {
    return '';
  }
  if (status !== 'won') {
    return t('timeToBeat', { seconds: exactSeconds(timeToBeat, language) });
  }
  const lead = timeToBeat - Math.round((endedAt ?? 0) - (startedAt ?? 0));
  const verdict =
    lead > 0 ? (assisted ? 'beatenWithHelp' : 'beaten') : lead < 0 ? 'notBeaten' : 'tied';
  return t(verdict, { seconds: exactSeconds(Math.abs(lead), language) });
}
