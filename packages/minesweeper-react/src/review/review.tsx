import { retryOf, type MinesweeperView } from '@parlour/minesweeper';
import { Boundary, IconButton, later, useArrivalFocus, useBeforePaint } from '@parlour/react';
import { ChevronLeft, ChevronRight, Lightbulb, RotateCcw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { CellNote } from '../board/note.ts';
import type { Grid } from '../board/layout.ts';
import { useVerdict } from '../play/news.tsx';
import type { MinesweeperSession } from '../session.ts';
import { useText } from '../text.ts';
import type { AfterGame } from './after-game.tsx';
import { useReview, type Past } from './use-review.ts';

const PostMortem = later(async () => (await import('./post-mortem.tsx')).PostMortem);

interface ReviewProps {
  session: MinesweeperSession;
  view: MinesweeperView;
  grid: Grid;
  /** The game has just ended, so it is explained at once. One that is merely reopened is not. */
  isLive: boolean;
  wasted?: number;
  locked?: boolean;
  onPast: (past: Past | null) => void;
  onNotes: (notes: CellNote[] | undefined) => void;
  onOpen: (window: AfterGame) => void;
}

/** The same mines again. A board that the host gave is the same anyway. */
function retry(session: MinesweeperSession): void {
  const { view } = session.getSnapshot();
  void session.restart(view.origin === 'given' ? undefined : retryOf(view));
}

/** The footer of a finished game, which steps through its moves. */
export function ReviewTools(props: ReviewProps): ReactElement {
  const { session, view, grid, isLive, wasted, locked, onPast, onNotes, onOpen } = props;
  const t = useText();
  const result = useVerdict(view);
  const review = useReview(session);
  const { moves, step, past, goTo } = review;
  const [explains, setExplains] = useState(isLive);
  const previous = useArrivalFocus<HTMLButtonElement>();
  useBeforePaint(() => {
    onPast(past);
    return () => onPast(null);
  }, [past, onPast]);

  const place = t('stepOf', { step, moves: moves || 0 });
  const close = (): void => setExplains(false);
  return (
    <>
      {session.getSnapshot().mayControl && (!locked || view.origin === 'given') && (
        <IconButton label={t('retry')} onClick={() => retry(session)}>
          <RotateCcw />
        </IconButton>
      )}
      <IconButton
        label={t('explain')}
        aria-pressed={explains}
        onClick={() => setExplains(!explains)}
      >
        <Lightbulb />
      </IconButton>
      {explains && (
        <Boundary onLeave={close}>
          <PostMortem {...{ view, review, grid, wasted, onNotes, onOpen }} onClose={close} />
        </Boundary>
      )}
      <div className="parlour-ms-status">
        {moves === false ? t('noHistory') : step === (moves ?? 0) ? result : place}
        {moves ? (
          <input
            type="range"
            className="parlour-ms-scrubber"
            aria-label={t('step')}
            aria-valuetext={place}
            min={0}
            max={moves}
            value={step}
            onChange={(event) => goTo(event.target.valueAsNumber)}
          />
        ) : null}
      </div>
      <IconButton
        ref={previous}
        label={t('previous')}
        aria-disabled={step === 0}
        onClick={() => goTo(step - 1)}
      >
        <ChevronLeft />
      </IconButton>
      <IconButton
        label={t('next')}
        aria-disabled={step >= (moves || 0)}
        onClick={() => goTo(step + 1)}
      >
        <ChevronRight />
      </IconButton>
    </>
  );
}
