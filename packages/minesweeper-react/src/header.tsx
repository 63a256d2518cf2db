import type { MinesweeperView } from '@parlour/minesweeper';
import { IconButton, useMatchSteps } from '@parlour/react';
import { RefreshCw, SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import { Led } from './led.tsx';
import type { MinesweeperSession } from './session.ts';
import { Smiley } from './smiley.tsx';
import { useText } from './text.ts';

// Made once, so that a move does not render them again.
const OPTIONS_ICON = <SlidersHorizontal />;
const REFRESH_ICON = <RefreshCw />;

interface HeaderProps {
  session: MinesweeperSession;
  view: MinesweeperView;
  /** The match time at which the clock stands, or `null` while it runs. */
  stoppedAt: number | null;
  onNewGame?: () => void;
  onSetup?: () => void;
  onRefresh?: () => void;
}

function Clock({ session, view: { startedAt }, stoppedAt }: HeaderProps): ReactElement {
  const t = useText();
  const running = useMatchSteps(session, stoppedAt === null ? startedAt : null);
  const stopped =
    startedAt === null ? 0 : Math.floor(((stoppedAt ?? startedAt) - startedAt) / 1000);
  const value = Math.max(running ?? stopped, 0);
  return <Led value={value} label={t('seconds')} />;
}

export function Header(props: HeaderProps): ReactElement {
  const { view, onNewGame, onSetup, onRefresh } = props;
  const t = useText();
  return (
    <div className="parlour-ms-header">
      {onSetup ? (
        <IconButton label={t('options')} onClick={onSetup}>
          {OPTIONS_ICON}
        </IconButton>
      ) : (
        <span />
      )}
      <Led value={view.minesLeft} label={t('minesLeft')} />
      <IconButton label={t('newGame')} aria-disabled={!onNewGame || undefined} onClick={onNewGame}>
        <Smiley status={view.status} />
      </IconButton>
      <Clock {...props} />
      {onRefresh ? (
        <IconButton label={t('refresh')} onClick={onRefresh}>
          {REFRESH_ICON}
        </IconButton>
      ) : (
        <span />
      )}
    </div>
  );
}
