import { useDailyDays, useLatest, useReadStatus, useStoredForGame } from '@parlour/react';
import { capturesOf, type BoardMove } from '@parlour/rithmomachia';
import { lineOf, type Line, type Puzzle } from '@parlour/rithmomachia/puzzle';
import { useEffect, useMemo } from 'react';
import * as v from 'valibot';
import { today } from './daily.tsx';

export const TRIES = 3;
/** The tries of this many puzzles are kept. */
const KEPT = 31;

const moveSchema = v.object({
  type: v.literal('move'),
  from: v.string(),
  to: v.string(),
  ambush: v.optional(v.string()),
});
const sheetSchema = v.object({ tries: v.array(moveSchema), gaveUp: v.boolean() });
const sheetsSchema = v.record(v.string(), sheetSchema);
type Sheet = v.InferOutput<typeof sheetSchema>;

const NONE: Record<string, Sheet> = {};
const BLANK: Sheet = { tries: [], gaveUp: false };

export interface Attempts {
  /** False while a site's storage has yet to answer. */
  isReady: boolean;
  lines: Line[];
  isSolved: boolean;
  isOver: boolean;
  /** A move that was tried before costs nothing. */
  attempt(move: BoardMove): Line;
  giveUp(): void;
}

const isSameMove = (a: BoardMove, b: BoardMove): boolean =>
  a.from === b.from && a.to === b.to && a.ambush === b.ambush;

/** The player's tries at a puzzle, which are kept, and which tick its day when they end. */
export function useAttempts({ day, goal, start, answer }: Puzzle): Attempts {
  const [sheets, store] = useStoredForGame('puzzles', sheetsSchema, NONE);
  const statuses = [useReadStatus('puzzles'), useReadStatus('days')];
  const isReady = !statuses.includes('reading');
  const { tries, gaveUp } = sheets[day] ?? BLANK;
  const lines = useMemo(
    () =>
      tries.filter((move) => capturesOf(start, move).ok).map((move) => lineOf(start, goal, move)),
    [tries, start, goal],
  );
  const isSolved = lines.some(({ move }) => isSameMove(move, answer.move));
  const isOver = isSolved || gaveUp || lines.length >= TRIES;

  // Only a puzzle that was opened on its own day counts for that day.
  const days = useLatest(useDailyDays());
  useEffect(() => {
    const { begun, done, begin, finish } = days.current;
    if (!isReady || done.includes(day)) {
      return;
    }
    if (!isOver && day === today()) {
      begin(day);
    } else if (isOver && day === begun) {
      finish();
    }
  }, [isReady, isOver, day, days]);

  function write(sheet: Sheet): void {
    const others = Object.entries(sheets).filter(([other]) => other !== day);
    store(Object.fromEntries([...others.sort().slice(1 - KEPT), [day, sheet]]));
  }

  return {
    ...{ isReady, lines, isSolved, isOver },
    attempt(move) {
      if (!isOver && !tries.some((tried) => isSameMove(tried, move))) {
        write({ tries: [...tries, move], gaveUp });
      }
      return lineOf(start, goal, move);
    },
    giveUp: () => write({ tries, gaveUp: true }),
  };
}
