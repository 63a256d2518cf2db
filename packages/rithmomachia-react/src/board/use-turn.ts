import { type BoardMove, type Cell, type RithmomachiaView } from '@parlour/rithmomachia';
import {
  nextSelection,
  optionsOf,
  previewOf,
  type MoveOption,
  type Selection,
  type SelectionStep,
} from '@parlour/rithmomachia/selection';
import { useMemo, useState } from 'react';

export interface Turn extends Selection {
  /** The position to draw, which runs ahead of the view once a piece is put down. */
  shown: RithmomachiaView;
  /** Empty once a piece is put down. */
  options: MoveOption[];
  /** A tap on a cell. */
  pick(cell: Cell): void;
  select(cell?: Cell): void;
  /** Moves a piece, or says why it may not go there. */
  put(from: Cell, to: Cell): void;
  /** Ends a pending move, with or without an ambush. */
  finish(ambush?: Cell): void;
}

/**
 * Holds a player's selection while they choose one of the given moves, and then sends it. A change
 * of `news` takes the piece out of their hand, so that they see it.
 */
export function useTurn(
  view: RithmomachiaView,
  moves: readonly BoardMove[],
  onMove?: (move: BoardMove) => unknown,
  news?: string,
): Turn {
  const { board } = view;
  const options = useMemo(() => optionsOf(view, moves), [view, moves]);
  const [held, hold] = useState<{ selection: Selection; board: unknown; moment: string }>();
  const moment = [news, options.length > 0].join();
  const selection = held?.board === board && held.moment === moment ? held.selection : {};

  async function take(step: SelectionStep): Promise<void> {
    const next = nextSelection({ view, options }, selection, step);
    hold({ selection: next, board, moment });
    if (next.move && !selection.move) {
      try {
        await onMove?.(next.move);
      } finally {
        hold((latest) => (latest?.selection === next ? undefined : latest));
      }
    }
  }

  return {
    ...selection,
    shown: previewOf(view, selection),
    options: (selection.move ?? selection.pending) ? [] : options,
    pick: (cell) => void take({ type: 'pick', cell }),
    select: (cell) => void take({ type: 'select', cell }),
    put: (from, to) => void take({ type: 'put', from, to }),
    finish: (ambush) => void take({ type: 'finish', ambush }),
  };
}
