import type { MinesweeperConfig, MinesweeperMove, MinesweeperView } from '@parlour/minesweeper';
import {
  Boundary,
  isModified,
  later,
  matchesMedia,
  useSnapshot,
  useSpace,
  type PlayProps,
} from '@parlour/react';
import { useCallback, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { MinesweeperBoard } from './board.tsx';
import { Field, PANNING_CELL, useZoom } from './field.tsx';
import { PlayFooter, ResultFooter, ReviewFooter } from './footer.tsx';
import { Header } from './header.tsx';
import { useHoldMs } from './hold.ts';
import { layOut } from './layout.ts';
import { News, Verdict } from './news.tsx';
import { nextConfig, retryConfig } from './session.ts';
import { useText } from './text.ts';
import { useReview } from './use-review.ts';

const Fireworks = later(async () => (await import('./fireworks.tsx')).Fireworks);

/** What a server lays out for, having nothing to measure. */
const PHONE_SPACE = { width: 360, height: 640 };
const HAPTIC_MS = 50;

export type MinesweeperPlayProps = PlayProps<MinesweeperConfig, MinesweeperMove, MinesweeperView>;

/** The game's window, on any session. */
export function MinesweeperPlay({
  session,
  onSetup,
  onRefresh,
}: MinesweeperPlayProps): ReactElement {
  const { view, round, outcome, seats, paused, mayControl } = useSnapshot(session);
  const t = useText();
  const screen = useRef<HTMLDivElement>(null);
  const layout = layOut(view, useSpace(screen) ?? PHONE_SPACE);
  const zoom = useZoom(layout);
  const [holdMs] = useHoldMs();
  const [flagMode, setFlagMode] = useState(false);

  // Effects belong to a game that ends before the player's eyes. Any other opens in Review.
  const [liveRound, setLiveRound] = useState<number | null>(null);
  if (!outcome && liveRound !== round) {
    setLiveRound(round);
  }
  const isReview = outcome !== null && liveRound !== round;
  const endEffects = (): void => setLiveRound(null);
  const review = useReview(session, isReview ? round : null);
  const shown = review.past?.view ?? view;
  const result = <Verdict view={view} />;

  const deal = useCallback(
    () => void session.restart(nextConfig(session.getSnapshot().view)),
    [session],
  );
  const newGame = mayControl ? deal : undefined;
  const retry = mayControl ? () => void session.restart(retryConfig(view)) : undefined;

  async function send(move: MinesweeperMove): Promise<void> {
    const sent = await session.send(move);
    if (sent.ok && move.type === 'flag') {
      // iOS has no vibration.
      navigator.vibrate?.(HAPTIC_MS);
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'F2' && !isModified(event)) {
      event.preventDefault();
      newGame?.();
    } else if (event.key === 'Escape' && outcome) {
      endEffects();
    }
  }

  return (
    <div
      ref={screen}
      className="parlour-ms"
      data-frame={layout.frame}
      data-status={isReview ? 'review' : view.status}
      onKeyDown={onKeyDown}
    >
      <div className="parlour-ms-window">
        <div className="parlour-ms-title" aria-hidden="true">
          Minesweeper
        </div>
        <Header
          {...{ session, onSetup, onRefresh }}
          status={shown.status}
          minesLeft={shown.minesLeft}
          startedAt={shown.startedAt}
          stoppedAt={review.past?.now ?? view.endedAt}
          onNewGame={newGame}
        />
        <Field layout={layout} zoom={zoom}>
          <MinesweeperBoard
            {...{ flagMode, holdMs }}
            view={shown}
            turned={layout.turned}
            cellSize={layout.pans ? PANNING_CELL : layout.cell}
            marked={review.past ? shown.lastCell : null}
            onMove={outcome || seats.length === 0 ? undefined : (move) => void send(move)}
          />
        </Field>
        {isReview && <ReviewFooter review={review} result={result} onRetry={retry} />}
        {outcome && !isReview && <ResultFooter result={result} onReview={endEffects} />}
        {!outcome && (
          <PlayFooter
            flagMode={flagMode}
            onFlagMode={setFlagMode}
            note={
              seats.length === 0
                ? t('watching')
                : paused && view.status === 'playing'
                  ? t('paused')
                  : undefined
            }
            zoom={layout.pans ? zoom : undefined}
          />
        )}
      </div>
      {view.status === 'won' && !isReview && !matchesMedia('(prefers-reduced-motion: reduce)') && (
        <Boundary fallback={null}>
          <Fireworks onEnd={endEffects} />
        </Boundary>
      )}
      <News view={shown} grid={layout} />
    </div>
  );
}
