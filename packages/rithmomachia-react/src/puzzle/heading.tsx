import type { Puzzle } from '@parlour/rithmomachia/puzzle';
import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';
import { TRIES, type Attempts } from './use-attempts.ts';

interface PuzzleHeadingProps extends Pick<Attempts, 'lines' | 'isOver' | 'isSolved'> {
  puzzle: Puzzle;
}

/** The task and the tries, and in the end the result. */
export function PuzzleHeading(props: PuzzleHeadingProps): ReactElement {
  const { puzzle, lines, isOver, isSolved } = props;
  const { goal, answer, choices } = puzzle;
  const t = useText();
  const result = isSolved ? t('puzzle.solved', { count: lines.length }) : t('puzzle.unsolved');
  const left = isOver ? 0 : TRIES - lines.length;
  return (
    <div className="parlour-rith-puzzle-heading">
      <h2>{t(`puzzle.${goal}`)}</h2>
      <span role="img" aria-label={t('puzzle.triesLeft', { count: left })}>
        {Array.from({ length: TRIES }, (_, at) => {
          const mark = lines[at] && (lines[at].worth === answer.worth ? 'right' : 'wrong');
          return (
            <i key={at} data-try={mark}>
              {mark && (mark === 'right' ? <Check /> : <X />)}
            </i>
          );
        })}
      </span>
      <p aria-live="polite">
        {isOver ? (
          <>
            <b>{result}</b> {t('puzzle.onlyOne', { choices })}
          </>
        ) : (
          t(`puzzle.${goal}.task`)
        )}
      </p>
    </div>
  );
}
