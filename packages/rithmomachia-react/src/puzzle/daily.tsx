import { dayOf } from '@parlour/core';
import { useBeforePaint, useLanguage, useLatest, type DailyProps } from '@parlour/react';
import { rithmomachia, type RithmomachiaConfig } from '@parlour/rithmomachia';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

export const today = (): string => dayOf(Date.now());

export function todaysConfig(): RithmomachiaConfig {
  const config = rithmomachia.parseConfig({ puzzle: today() });
  if (!config.ok) {
    throw new RangeError(`Rithmomachia: the device's date, ${today()}, has no puzzle.`);
  }
  return config.value;
}

/** Leads straight to today's puzzle, whose own screen works it out. */
export function Daily({ onReady }: DailyProps<RithmomachiaConfig>): null {
  const latest = useLatest(onReady);
  useBeforePaint(() => latest.current(todaysConfig()), [latest]);
  return null;
}

/** Names a game that is not the player's own. */
export function SideName({ config }: { config: RithmomachiaConfig }): ReactElement {
  const t = useText();
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'long', timeZone: 'UTC' });
  return config.puzzle ? (
    <>
      {t('puzzle.name')} <small>{dates.format(new Date(config.puzzle))}</small>
    </>
  ) : (
    <>{t('linkedGame')}</>
  );
}
