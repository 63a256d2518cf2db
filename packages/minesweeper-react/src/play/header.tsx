import type { MinesweeperView } from '@parlour/minesweeper';
import { IconButton, useMatchSteps } from '@parlour/react';
import { RefreshCw, SlidersHorizontal } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { Led } from './led.tsx';
import type { MinesweeperSession } from '../session.ts';
import { Smiley } from './smiley.tsx';
import { useText } from '../text.ts';

interface HeaderProps extends Pick<MinesweeperView, 'status' | 'minesLeft' | 'startedAt'> {
  session: MinesweeperSession;
  /** The match time at which the clock stands, or `null` while it runs. */
  stoppedAt: number | null;
  onNewGame?: () => void;
  onSetup?: () => void;
  onRefresh?: () => void;
}

function Clock({ session, startedAt, stoppedAt }: HeaderProps): ReactElement {
  const t = useText();
  const running = useMatchSteps(session, stoppedAt === null ? startedAt : null);
  const stopped =
    startedAt === null ? 0 : Math.floor(((stoppedAt ?? startedAt) - startedAt) / 1000);
  const value = Math.max(running ?? stopped, 0);
  return <Led value={value} label={t('seconds')} />;
}

/** It takes no view, so that most moves leave it alone. */
export const Header = memo(function Header(props: HeaderProps): ReactElement {
  const { status, minesLeft, onNewGame, onSetup, onRefresh } = props;
  const t = useText();
  return (
    <div className="parlour-ms-header">
      {onSetup ? (
        <IconButton label={t('options')} onClick={onSetup}>
          <SlidersHorizontal />
        </IconButton>
      ) : (
        <span />
      )}
      <Led value={minesLeft} label={t('minesLeft')} />
      <IconButton label={t('newGame')} aria-disabled={!onNewGame || undefined} onClick={onNewGame}>
        <Smiley status={status} />
      </IconButton>
      <Clock {...props} />
      {onRefresh ? (
        <IconButton label={t('refresh')} onClick={onRefresh}>
          <RefreshCw />
        </IconButton>
      ) : (
        <span />
      )}
    </div>
  );
});
