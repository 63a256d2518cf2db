import { refuse } from '@parlour/core';
import type { MinesweeperView } from '@parlour/minesweeper';
import type { Position } from '@parlour/minesweeper/solver';
import { useEffect, useState } from 'react';
import { ask } from './ask.ts';
import type { Answer, Question } from './questions.ts';

type Aid = 'hint' | 'loss' | 'odds';

export const positionOf = ({ width, height, mines, cells }: MinesweeperView): Position => ({
  width,
  height,
  mines,
  cells: cells.map((cell) => (typeof cell === 'number' ? cell : null)),
});

export const cellsThatAre = ({ cells }: MinesweeperView, shown: string): number[] =>
  [...cells.keys()].filter((cell) => cells[cell] === shown);

/** The solver cannot know that a first reveal is safe, or a marked start, so it is not asked. */
export function freeMove({
  cells,
  origin,
  start,
  status,
}: MinesweeperView): 'anywhere' | 'atStart' | null {
  if (origin === 'dealt') {
    return status === 'playing' ? null : 'anywhere';
  }
  return start === null || typeof cells[start] === 'number' ? null : 'atStart';
}

export const hintQuestion = (view: MinesweeperView): Question<'hint'> => [
  'hint',
  [positionOf(view), { flags: cellsThatAre(view, 'flagged'), near: view.lastCell ?? 0 }],
];

/** The solver's answer, or `null` until it comes. `latest` may be to an earlier question. */
export function useAnswer<T extends Aid>(
  question: Question<T> | null,
): { answer: Answer<T> | null; latest: Answer<T> | null } {
  const asked = question && JSON.stringify(question);
  const [told, setTold] = useState<{ asked: string; answer: Answer<T> } | null>(null);
  useEffect(() => {
    if (asked === null) {
      return () => setTold(null);
    }
    let isWanted = true;
    let giveUp: () => void;
    const unwanted = new Promise<void>((resolve) => (giveUp = resolve));
    void ask<T>(JSON.parse(asked), unwanted)
      .catch(() => refuse('solver-failed') as Answer<T>)
      .then((answer) => isWanted && setTold({ asked, answer }));
    return () => {
      isWanted = false;
      giveUp();
    };
  }, [asked]);
  const latest = asked === null ? null : (told?.answer ?? null);
  return { answer: told?.asked === asked ? latest : null, latest };
}
