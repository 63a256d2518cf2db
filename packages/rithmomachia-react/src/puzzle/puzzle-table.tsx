import {
  Confetti,
  Confirm,
  IconButton,
  SettlingButton,
  useArrivalFocus,
  useFeatures,
  useSettled,
  useSound,
} from '@parlour/react';
import { legalMoves, type BoardMove } from '@parlour/rithmomachia';
import { isOnShow, PUZZLE_AREA, type Line, type Puzzle } from '@parlour/rithmomachia/puzzle';
import { BookOpen, CalendarDays, Eye, RotateCcw } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { Board } from '../board/board.tsx';
import { useTurnMessage, type Message } from '../board/messages.tsx';
import { Note } from '../board/note.tsx';
import { useTurn } from '../board/use-turn.ts';
import { useWords } from '../board/words.ts';
import { PlayingGuideModal } from '../guide/playing-guide-modal.tsx';
import { CAPTURE, WIN } from '../play/sounds.ts';
import type { GuideLink } from '../session.ts';
import { useText } from '../text.ts';
import { today } from './daily.tsx';
import { PuzzleHeading } from './heading.tsx';
import { TRIES, useAttempts } from './use-attempts.ts';
import { useVerdict } from './use-verdict.ts';

export interface PuzzleTableProps extends GuideLink {
  puzzle: Puzzle;
  /** Goes on to today's puzzle. Absent where the site has fixed the day. */
  onToday?: () => void;
}

/** The task, the board, and what came of the move. Once it is over, any move may be explored. */
export function PuzzleTable({ puzzle, onToday, guideUrl }: PuzzleTableProps): ReactElement {
  const { day, start, answer, rival } = puzzle;
  const t = useText();
  const words = useWords('modern');
  const features = useFeatures();
  const play = useSound();
  const attempts = useAttempts(puzzle);
  const { isReady, isOver, isSolved, lines } = attempts;
  const verdictOn = useVerdict(puzzle);
  // `null` is the puzzle as it was set. Until the player chooses, a finished one shows its answer.
  const [chosen, setChosen] = useState<Line | null>();
  const line = chosen === undefined && isOver ? answer : (chosen ?? null);
  const [open, setOpen] = useState<'guide' | 'answer' | null>(null);
  const [hasJustSolved, setHasJustSolved] = useState(false);
  const wood = useArrivalFocus<HTMLDivElement>(line);

  function onMove(move: BoardMove): void {
    const tried = attempts.attempt(move);
    const solves = !isOver && tried.worth === answer.worth;
    setChosen(tried);
    setHasJustSolved(hasJustSolved || solves);
    play?.(solves ? WIN : CAPTURE);
  }

  const moves = useMemo(
    () => (line || !isReady ? [] : legalMoves(start).filter(isOnShow)),
    [line, isReady, start],
  );
  // Black's reply waits until the move itself has been seen.
  const reply = useSettled(line) ? line?.refuted : undefined;
  const turn = useTurn(reply ?? line?.after ?? start, moves, onMove);
  const task: Message = {
    title: start.harmonies.map(words.harmony).join(' ') || t('yourMove'),
    detail: isOver
      ? t('puzzle.explore')
      : lines.length === TRIES - 1 && features.hints
        ? t('puzzle.nudge', { cell: answer.move.from })
        : t('puzzle.how'),
  };
  const message = useTurnMessage(turn) ?? (line ? verdictOn(line) : task);
  const showsAnswer = line?.worth === answer.worth;
  const isOutdated = onToday !== undefined && day !== today();
  // Whoever comes back to an earlier day's finished puzzle is led on to today's.
  const isDoneWith = isOutdated && isOver && chosen === undefined;

  return (
    <div className="parlour-rith-puzzle">
      <PuzzleHeading {...{ puzzle, lines, isOver, isSolved }} />
      <div ref={wood} className="parlour-rith-puzzle-board">
        <Board turn={turn} area={PUZZLE_AREA} keepsSums />
        {hasJustSolved && <Confetti />}
      </div>
      <Note message={message} rules="modern" />
      <div className="parlour-rith-puzzle-actions">
        {line && !isDoneWith && (
          <SettlingButton tone={isOver ? undefined : 'primary'} onClick={() => setChosen(null)}>
            <RotateCcw />
            {t(isOver ? 'puzzle.reset' : 'puzzle.again')}
          </SettlingButton>
        )}
        {(isOver || !line) && !isDoneWith && (
          <SettlingButton
            moment={isOver || line}
            tone={isOver && !isSolved && !showsAnswer ? 'primary' : undefined}
            onClick={() => (isOver ? setChosen(showsAnswer ? rival : answer) : setOpen('answer'))}
          >
            <Eye />
            {showsAnswer ? t('puzzle.whyNot') : t('puzzle.answer')}
          </SettlingButton>
        )}
        {isOutdated && (
          <SettlingButton moment={isOver} tone={isOver ? 'primary' : undefined} onClick={onToday}>
            <CalendarDays />
            {t('puzzle.today')}
          </SettlingButton>
        )}
        {features.guide && (
          <IconButton label={t('guide')} aria-haspopup="dialog" onClick={() => setOpen('guide')}>
            <BookOpen />
          </IconButton>
        )}
      </div>
      {open === 'answer' && (
        <Confirm
          title={t('puzzle.giveUp')}
          confirmLabel={t('puzzle.show')}
          cancelLabel={t('puzzle.thinkOn')}
          onConfirm={() => {
            attempts.giveUp();
            setChosen(answer);
            setOpen(null);
          }}
          onCancel={() => setOpen(null)}
        >
          {t('puzzle.giveUpEnds')}
        </Confirm>
      )}
      <PlayingGuideModal
        isOpen={open === 'guide'}
        onClose={() => setOpen(null)}
        config={start.config}
        guideUrl={guideUrl}
      />
    </div>
  );
}
