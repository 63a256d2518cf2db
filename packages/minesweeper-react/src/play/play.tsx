import type { MinesweeperConfig, MinesweeperMove, MinesweeperView } from '@parlour/minesweeper';
import {
  Boundary,
  isModified,
  later,
  matchesMedia,
  ReplaceableResults,
  useFeatures,
  useLanguage,
  useSpace,
  type PlayProps,
  useMatchSounds,
} from '@parlour/react';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { MinesweeperBoard } from '../board/board.tsx';
import { Field } from '../board/field.tsx';
import type { CellNote } from '../board/note.ts';
import { PANNING_CELL, useZoom } from '../board/use-zoom.ts';
import { useRecording } from '../records/use-records.ts';
import { useWasted } from '../records/use-wasted.ts';
import { PlayFooter } from './footer.tsx';
import { Header } from './header.tsx';
import { useControls, useFlagMode, useHoldMs } from '../preferences.ts';
import { layOut, unmeasuredLayout } from '../board/layout.ts';
import { News } from './news.tsx';
import { Result } from './result.tsx';
import { againstTimeToBeat } from './time-to-beat.ts';
import { useNewGame } from './use-new-game.tsx';
import { useOutline } from './use-outline.ts';
import { useText } from '../text.ts';
import { useAids } from '../coach/use-aids.ts';
import type { AfterGame } from '../review/after-game.tsx';
import type { Past } from '../review/use-review.ts';

const loadSounds = (): Promise<typeof import('./sounds.ts')> => import('./sounds.ts');

const Coach = later(async () => (await import('../coach/coach.tsx')).Coach);
const ReviewTools = later(async () => (await import('../review/review.tsx')).ReviewTools);
const Undealt = later(async () => (await import('./undealt.tsx')).Undealt);
const Fireworks = later(async () => (await import('./fireworks.tsx')).Fireworks);
const AfterGameButtons = later(
  async () => (await import('../review/after-game.tsx')).AfterGameButtons,
);
const AfterGameWindow = later(
  async () => (await import('../review/after-game-window.tsx')).AfterGameWindow,
);
const KeepReplay = later(async () => (await import('../replay/kept.ts')).KeepReplay);

const HAPTIC_MS = 50;

export type MinesweeperPlayProps = PlayProps<MinesweeperConfig, MinesweeperMove, MinesweeperView>;

/** What the footer says in place of the line on how to flag. */
function noteOn(
  view: MinesweeperView,
  paused: boolean,
): 'dealing' | 'paused' | 'noSafeStart' | null {
  if (view.status === 'idle') {
    return view.origin !== 'dealt' && view.start === null ? 'noSafeStart' : null;
  }
  if (view.status === 'dealing') {
    return 'dealing';
  }
  return paused && view.status === 'playing' ? 'paused' : null;
}

/** The game's window, on any session. */
export function MinesweeperPlay({
  session,
  onSetup,
  onStartOwn,
  onRefresh,
  linkTo,
  locked,
}: MinesweeperPlayProps): ReactElement {
  useMatchSounds(session, loadSounds);
  const aids = useAids(session);
  const { view, round, outcome, seats, paused, mayControl } = useOutline(
    session,
    aids.hintStep > 0,
  );
  const t = useText();
  const language = useLanguage();
  const { hints } = useFeatures();
  const screen = useRef<HTMLDivElement>(null);
  const space = useSpace(screen);
  const [{ questionMarks, tapChords, cellSize }] = useControls();
  const layout = space ? layOut(view, space, cellSize) : unmeasuredLayout(view);
  const zoom = useZoom(layout, cellSize);
  const { pans, columns, rows, turned } = layout;
  const panning = useMemo(
    () => (pans ? { session, zoom, grid: { columns, rows, turned } } : undefined),
    [session, zoom, pans, columns, rows, turned],
  );
  const [holdMs] = useHoldMs();
  const [flagMode, setFlagMode] = useFlagMode();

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

  const wasted = useWasted(view, isLive);
  const win = useRecording(session, outcome && seats.length > 0 ? view : null, wasted);
  const [opened, setOpened] = useState<{ round: number; window: AfterGame } | null>(null);
  const openWindow = (window: AfterGame): void => setOpened({ round, window });
  const closeWindow = (): void => setOpened(null);
  const { deal, question } = useNewGame(session, onStartOwn);
  const newGame = mayControl ? deal : undefined;

  async function send(move: MinesweeperMove): Promise<void> {
    const sent = await session.send(move);
    if (sent.ok && move.type === 'flag') {
      // iOS has no vibration.
      navigator.vibrate?.(HAPTIC_MS);
    } else if (!sent.ok && !paused) {
      wasted.add();
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'F2' && !isModified(event)) {
      event.preventDefault();
      newGame?.();
    } else if (event.key === 'Escape') {
      (outcome && !isReview ? endEffects : aids.dropHint)();
    } else if (plays && hints && !isModified(event) && !event.repeat) {
      const keys: Record<string, () => void> = { h: aids.nextHint, p: aids.toggleOdds };
      keys[event.key.toLowerCase()]?.();
    }
  }

  const note = plays ? noteOn(view, paused) : 'watching';
  const dare = view.status === 'idle' ? againstTimeToBeat(view, t, language) : '';

  return (
    <div
      ref={screen}
      className="parlour-ms"
      data-frame={layout.frame}
      data-unmeasured={space ? undefined : ''}
      data-status={isReview ? 'review' : view.status}
      onKeyDown={onKeyDown}
    >
      <div className="parlour-ms-window" data-columns={layout.columns} data-rows={layout.rows}>
        <div className="parlour-ms-title" aria-hidden="true">
          {t('title')}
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
            {...{ flagMode, holdMs, notes, questionMarks, tapChords, turned }}
            view={shown}
            follow={outcome ? undefined : session}
            {...(space && { cellSize: pans ? PANNING_CELL : layout.cell })}
            marked={past && !notes?.length ? shown.lastCell : null}
            onMove={plays ? (move) => void send(move) : undefined}
            onWasted={wasted.add}
          />
        </Field>
        {outcome ? (
          <div className="parlour-ms-footer">
            <ReplaceableResults {...{ session, onSetup }} isOverBoard>
              <Boundary>
                {isReview ? (
                  <ReviewTools
                    key={round}
                    {...{ session, view, isLive, locked }}
                    wasted={wasted.count}
                    grid={layout}
                    onPast={setPast}
                    onNotes={setNotes}
                    onOpen={openWindow}
                  />
                ) : (
                  <Result view={view} wasted={wasted.count} onReview={endEffects}>
                    <Boundary fallback={null}>
                      <AfterGameButtons isBrief onOpen={openWindow} />
                    </Boundary>
                  </Result>
                )}
              </Boundary>
            </ReplaceableResults>
          </div>
        ) : (
          <PlayFooter
            flagMode={flagMode}
            onFlagMode={setFlagMode}
            note={note ? t(note) : dare || undefined}
            panning={panning}
            aids={plays && hints ? aids : undefined}
          />
        )}
        {view.status === 'undealt' ? (
          <Boundary>
            <Undealt {...{ session, view, locked }} grid={layout} />
          </Boundary>
        ) : (
          plays &&
          hints &&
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
      {outcome && opened?.round === round && (
        <Boundary onLeave={closeWindow}>
          <AfterGameWindow
            {...{ session, linkTo, screen }}
            window={opened.window}
            onClose={closeWindow}
          />
        </Boundary>
      )}
      <Boundary fallback={null}>{win && <KeepReplay {...win} />}</Boundary>
      {question}
      <News session={session} past={isReview ? past?.view : undefined} grid={layout} />
    </div>
  );
}
