import type { Session } from '@parlour/core';
import { Pause, Play, RotateCcw, SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../controls/button.tsx';
import { SettlingButton } from '../controls/settling.tsx';
import { useText } from '../text.ts';
import { useSnapshot } from '../game/use-session.ts';

interface GameButtonsProps {
  session: Pick<
    Session<never, never, unknown>,
    'getSnapshot' | 'subscribe' | 'pause' | 'resume' | 'restart'
  >;
  onSetup?: () => void;
}

/** Pause and settings, for a device that may use them. */
export function GameButtons(props: GameButtonsProps & { mayPause?: boolean }): ReactElement {
  const { session, onSetup, mayPause = true } = props;
  const { paused, mayControl, seats } = useSnapshot(session);
  const t = useText();
  return (
    <div className="parlour-game-buttons">
      {seats.length === 0 && !mayControl && <span>{t('watching')}</span>}
      {mayControl && (mayPause || paused) && (
        <IconButton
          label={t(paused ? 'resume' : 'pause')}
          onClick={() => void (paused ? session.resume() : session.pause())}
        >
          {paused ? <Play /> : <Pause />}
        </IconButton>
      )}
      {onSetup && (
        <IconButton label={t('setup')} onClick={onSetup}>
          <SlidersHorizontal />
        </IconButton>
      )}
    </div>
  );
}

/** Lies over its parent while the match is paused. */
export function PausedVeil({ session }: Pick<GameButtonsProps, 'session'>): ReactElement | null {
  const { paused, mayControl } = useSnapshot(session);
  const t = useText();
  return paused ? (
    // The resume button does the same for a keyboard.
    <div className="parlour-veil" onClick={mayControl ? () => void session.resume() : undefined}>
      <p role="status">
        <Pause />
        {t('paused')}
      </p>
    </div>
  ) : null;
}

/** The way on from a results screen. */
export function ResultButtons({ session, onSetup }: GameButtonsProps): ReactElement | null {
  const { mayControl } = useSnapshot(session);
  const t = useText();
  return mayControl ? (
    <div className="parlour-sheet-actions">
      {onSetup && <SettlingButton onClick={onSetup}>{t('setup')}</SettlingButton>}
      <SettlingButton tone="primary" onClick={() => void session.restart()}>
        <RotateCcw />
        {t('playAgain')}
      </SettlingButton>
    </div>
  ) : null;
}
