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
import { MinesweeperBoard, type CellNote } from './board.tsx';
import { Field, PANNING_CELL, useZoom } from './field.tsx';
import { PlayFooter } from './footer.tsx';
import { Header } from './header.tsx';
import { useHoldMs } from './hold.ts';
import { layOut } from './layout.ts';
import { News } from './news.tsx';
import { nextConfig } from './session.ts';
import { useText } from './text.ts';
import { useAids } from './use-aids.ts';
import type { Past } from './use-review.ts';

const Coach = later(async () => (await import('./coach.tsx')).Coach);
const Result = later(async () => (await import('./score.tsx')).Result);
const ReviewTools = later(async () => (await import('./review.tsx')).ReviewTools);
const Scorekeeper = later(async () => (await import('./score.tsx')).Scorekeeper);
const Undealt = later(async () => (await import('./undealt.tsx')).Undealt);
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
  const [live, setLive] = useState<{ round: number; hasEffects: boolean } | null>(null);
  const isLive = live?.round === round;
  if (!outcome && !isLive) {
    setLive({ round, hasEffects: true });
  }
  const isReview = outcome !== null && !(isLive && live.hasEffects);
  const endEffects = (): void => setLive({ round, hasEffects: false });
  const [past, setPast] = useState<Past | null>(null);
  const [notes, setNotes] = useState<CellNote[]>();
  const shown = (isReview && past?.view) || view;
  const plays = !outcome && seats.length > 0;
  const aids = useAids(session);

  // Held past the next deal, which can come before the scorekeeper has loaded.
  const [finished, setFinished] = useState<MinesweeperView | null>(null);
  if (outcome && seats.length > 0 && finished !== view) {
    setFinished(view);
  }

  const deal = useCallback(
    () => void session.restart(nextConfig(session.getSnapshot().view)),
    [session],
  );
  const newGame = mayControl ? deal : undefined;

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
    } else if (event.key === 'Escape') {
      (outcome && !isReview ? endEffects : aids.dropHint)();
    } else if (plays && !isModified(event) && !event.repeat) {
      const keys: Record<string, () => void> = { h: aids.nextHint, p: aids.toggleOdds };
      keys[event.key.toLowerCase()]?.();
    }
  }

  const idleNote =
    view.status === 'dealing' ? 'dealing' : paused && view.status === 'playing' && 'paused';
  const note = plays ? idleNote : 'watching';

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
          stoppedAt={past?.now ?? view.endedAt}
          onNewGame={newGame}
        />
        <Field layout={layout} zoom={zoom}>
          <MinesweeperBoard
            {...{ flagMode, holdMs, notes }}
            view={shown}
            turned={layout.turned}
            cellSize={layout.pans ? PANNING_CELL : layout.cell}
            marked={past && !notes?.length ? shown.lastCell : null}
            onMove={plays ? (move) => void send(move) : undefined}
          />
        </Field>
        {outcome ? (
          <div className="parlour-ms-footer">
            <Boundary>
              {isReview ? (
                <ReviewTools
                  key={round}
                  {...{ session, view, isLive }}
                  grid={layout}
                  onPast={setPast}
                  onNotes={setNotes}
                />
              ) : (
                <Result view={view} onReview={endEffects} />
              )}
            </Boundary>
          </div>
        ) : (
          <PlayFooter
            flagMode={flagMode}
            onFlagMode={setFlagMode}
            note={note ? t(note) : undefined}
            zoom={layout.pans ? zoom : undefined}
            aids={plays ? aids : undefined}
          />
        )}
        {view.status === 'undealt' ? (
          <Boundary>
            <Undealt {...{ session, view }} grid={layout} />
          </Boundary>
        ) : (
          plays &&
          (aids.hintStep > 0 || aids.showsOdds) && (
            <Boundary>
              <Coach {...{ session, aids }} grid={layout} onNotes={setNotes} />
            </Boundary>
          )
        )}
      </div>
      {view.status === 'won' && !isReview && !matchesMedia('(prefers-reduced-motion: reduce)') && (
        <Boundary fallback={null}>
          <Fireworks onEnd={endEffects} />
        </Boundary>
      )}
      <Boundary fallback={null}>{finished && <Scorekeeper view={finished} />}</Boundary>
      <News view={shown} grid={layout} />
    </div>
  );
}
