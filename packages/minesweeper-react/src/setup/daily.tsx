import { PRESETS, type MinesweeperConfig } from '@parlour/minesweeper';
import { Notice, useLatest, type DailyProps } from '@parlour/react';
import { useEffect, useState, type ReactElement } from 'react';
import { useText } from '../text.ts';
import { useDaily } from './use-daily.ts';

/** Chooses the daily board and plays it, as the options would. */
export function Daily({ onReady }: DailyProps<MinesweeperConfig>): ReactElement {
  const t = useText();
  const [config, setConfig] = useState<MinesweeperConfig>({
    ...PRESETS.intermediate,
    noGuess: true,
  });
  const daily = useDaily(config, setConfig);
  const latest = useLatest({ daily, onReady });
  useEffect(() => latest.current.daily.choose(), [latest]);
  useEffect(() => {
    if (daily.isChosen) {
      latest.current.daily.begin();
      latest.current.onReady(config);
    }
  }, [daily.isChosen, config, latest]);
  return daily.state === 'failed' ? (
    <Notice reason="solver-failed">{t('dailyFailed')}</Notice>
  ) : (
    <p className="parlour-fetching" role="status">
      {t('dealing')}
    </p>
  );
}
