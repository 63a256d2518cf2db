import { dayOf } from '@parlour/core';
import { dailyRun, type MagicCombatConfig } from '@parlour/magic-combat';
import { useBeforePaint, useLatest, type DailyProps } from '@parlour/react';
import { runConfig } from './config.ts';

/** Opens today's run, which takes no time to work out. */
export function Daily({ onReady }: DailyProps<MagicCombatConfig>): null {
  const ready = useLatest(onReady);
  useBeforePaint(() => ready.current(runConfig(dailyRun(dayOf(Date.now())))), [ready]);
  return null;
}
