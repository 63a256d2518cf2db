import { pastViews, type RithmomachiaView } from '@parlour/rithmomachia';
import { useMemo, useState } from 'react';

export interface Replay {
  /** The position on the board. */
  shown: RithmomachiaView;
  /** The position one ply before the latest, if a capture led to it. */
  previous: RithmomachiaView | undefined;
  isPast: boolean;
  /** Shows the position after that many plies. Without one, or at the latest, it follows the game. */
  stepTo(plies?: number): void;
}

/** Stepping through the game so far. */
export function useReplay(view: RithmomachiaView): Replay {
  const { config, moves } = view;
  const [step, setStep] = useState<number | null>(null);
  const isPast = step !== null && step < moves.length;
  const followsCapture = /[x*]/.test(moves.at(-2) ?? '');
  const isNeeded = isPast || followsCapture;
  const past = useMemo(
    () => (isNeeded ? pastViews({ config, moves }) : []),
    [isNeeded, config, moves],
  );
  return {
    shown: (isPast && past[step]) || view,
    previous: !isPast && followsCapture ? past.at(-2) : undefined,
    isPast,
    stepTo: (plies = Infinity) => setStep(plies < moves.length ? plies : null),
  };
}
