import { Button } from '@parlour/react';
import {
  applyMove,
  type BoardMove,
  type RithmomachiaView,
  type Rules,
} from '@parlour/rithmomachia';
import { Eye, RotateCcw } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { RithmomachiaBoard } from '../board/explained-board.tsx';
import type { Example } from './examples.ts';
import { lessonOf } from './lesson.ts';
import { useText } from '../text.ts';

export interface DiagramProps {
  rules: Rules;
  example: Example;
  label: string;
}

/** A live board on which the reader tries one thing. */
export function Diagram({ rules, example, label }: DiagramProps): ReactElement {
  const t = useText();
  const lesson = useMemo(() => lessonOf(rules, example), [rules, example]);
  const [tried, setTried] = useState<RithmomachiaView | null>(null);
  const view = tried ?? lesson.start;
  // Where any move will do, the reader may go on moving.
  const isOpen = !tried || example.isFree;
  const moves = useMemo(() => (isOpen ? lesson.movesIn(view) : []), [isOpen, lesson, view]);
  const show = (next: RithmomachiaView): void =>
    setTried(example.isFree ? { ...next, turn: lesson.start.turn, ending: null, quiet: 0 } : next);

  function onMove(move: BoardMove): void {
    const played = applyMove(view, move);
    if (played.ok) {
      show(played.value);
    }
  }

  const verdict = tried && (lesson.isSolvedBy(tried) ? 'guide.solved' : 'guide.other');
  return (
    <div className="parlour-rith-diagram" role="group" aria-label={label}>
      <RithmomachiaBoard
        {...{ view, moves, onMove, label }}
        area={lesson.area}
        upright={example.upright}
        prompt={t(verdict ?? 'guide.tryIt')}
      />
      <Button onClick={() => (tried ? setTried(null) : show(lesson.solution))}>
        {tried ? <RotateCcw /> : <Eye />}
        {t(tried ? 'guide.again' : 'guide.showMe')}
      </Button>
    </div>
  );
}
