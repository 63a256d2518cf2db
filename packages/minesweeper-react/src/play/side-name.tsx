import type { MinesweeperConfig } from '@parlour/minesweeper';
import { useLanguage } from '@parlour/react';
import type { ReactElement } from 'react';
import { exactSeconds } from '../figures.ts';
import { useText } from '../text.ts';

const NAMES = { daily: 'sideDaily', retried: 'sideRetried', opened: 'sideShared' } as const;

/** Names a board that is not the player's own. */
export function SideName({ config }: { config: MinesweeperConfig }): ReactElement {
  const { layout, origin = 'opened', timeToBeat } = config;
  const t = useText();
  const language = useLanguage();
  const note = timeToBeat
    ? t('timeToBeat', { seconds: exactSeconds(timeToBeat, language) })
    : t(origin === 'daily' ? 'sideCounts' : 'sideNoRecord');
  return (
    <>
      {t(layout ? NAMES[origin] : 'sideLinked')}
      {layout && <small>{note}</small>}
    </>
  );
}
