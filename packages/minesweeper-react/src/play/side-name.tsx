import type { MinesweeperConfig } from '@parlour/minesweeper';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

const NAMES = { daily: 'sideDaily', retried: 'sideRetried', opened: 'sideShared' } as const;

/** Names a board that is not the player's own. */
export function SideName({ config }: { config: MinesweeperConfig }): ReactElement {
  const { layout, origin = 'opened' } = config;
  const t = useText();
  return (
    <>
      {t(layout ? NAMES[origin] : 'sideLinked')}
      {layout && <small>{t(origin === 'daily' ? 'sideCounts' : 'sideNoRecord')}</small>}
    </>
  );
}
