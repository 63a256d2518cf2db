import type { BoardMove, RithmomachiaView } from '@parlour/rithmomachia';
import { useEffect, useState } from 'react';
import { ask } from '../computer/computer.ts';

const HINT = { level: 5, timeMs: 700 };

export interface Hint {
  status: 'none' | 'thinking' | 'found' | 'failed';
  move: BoardMove | null;
  request(): void;
}

/** The computer's advice for this view. It is dropped, and its search ended, when the view changes. */
export function useHint(view: RithmomachiaView): Hint {
  const [asked, setAsked] = useState<{ view: RithmomachiaView } | null>(null);
  const [answered, setAnswered] = useState<{ to: unknown; move: BoardMove | null } | null>(null);
  const wanted = asked?.view === view ? asked : null;
  useEffect(() => {
    if (!wanted) {
      return;
    }
    let giveUp = (): void => {};
    const unwanted = new Promise<void>((resolve) => (giveUp = resolve));
    let isWanted = true;
    void ask({ view: wanted.view, ...HINT }, unwanted)
      .catch(() => null)
      .then(
        (move) =>
          isWanted && setAnswered({ to: wanted, move: move?.type === 'move' ? move : null }),
      );
    return () => {
      isWanted = false;
      giveUp();
    };
  }, [wanted]);
  const answer = wanted && answered?.to === wanted ? answered : null;
  const status = answer ? (answer.move ? 'found' : 'failed') : wanted ? 'thinking' : 'none';
  return { status, move: answer?.move ?? null, request: () => setAsked({ view }) };
}
