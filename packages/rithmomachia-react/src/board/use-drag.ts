import type { Cell } from '@parlour/rithmomachia';
import { useRef, useState, type HTMLAttributes, type PointerEvent } from 'react';
import type { Grid, Spot } from './grid.ts';

/** A press that wanders less than this, in pixels, is still a tap. */
const SLACK = 7;

export interface Drag extends Spot {
  from: Cell;
}

/** Dragging on the element that holds the cells. Taps are left to its clicks. */
export function useDrag(
  grid: Grid,
  handlers: {
    mayLift(cell: Cell): boolean;
    /** Without a cell, the browser has taken the gesture for a scroll. */
    onLift(cell?: Cell): void;
    onDrop(from: Cell, to: Cell): void;
  },
): [Drag | null, HTMLAttributes<HTMLElement>] {
  const [drag, setDrag] = useState<Drag | null>(null);
  const press = useRef<(Drag & { id: number; isLifted: boolean }) | null>(null);
  const wasDragged = useRef(false);

  /** In cells, from the top left corner. */
  function spotOf({ currentTarget, clientX, clientY }: PointerEvent): Spot {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const size = width / grid.width;
    return { x: (clientX - left) / size, y: (clientY - top) / size };
  }
  const cellAt = ({ x, y }: Spot): Cell | undefined => grid.rows[Math.floor(y)]?.[Math.floor(x)];

  function end(): void {
    press.current = null;
    setDrag(null);
  }

  return [
    drag,
    {
      onPointerDown(event) {
        const from = cellAt(spotOf(event));
        const { pointerId: id, clientX: x, clientY: y } = event;
        end();
        wasDragged.current = false;
        if (from && event.isPrimary && event.button === 0 && handlers.mayLift(from)) {
          press.current = { from, x, y, id, isLifted: false };
        }
      },
      onPointerMove(event) {
        const held = press.current;
        if (held?.id !== event.pointerId || event.buttons === 0) {
          return;
        }
        if (!held.isLifted && Math.hypot(event.clientX - held.x, event.clientY - held.y) > SLACK) {
          held.isLifted = wasDragged.current = true;
          event.currentTarget.setPointerCapture(held.id);
          handlers.onLift(held.from);
        }
        if (held.isLifted) {
          const { x, y } = spotOf(event);
          const within = (at: number, size: number): number =>
            Math.min(Math.max(at, 0), size) - 0.5;
          setDrag({ from: held.from, x: within(x, grid.width), y: within(y, grid.height) });
        }
      },
      onPointerUp(event) {
        const held = press.current;
        const to = cellAt(spotOf(event));
        end();
        if (held?.isLifted && to && to !== held.from) {
          handlers.onDrop(held.from, to);
        }
      },
      onPointerCancel() {
        if (press.current?.isLifted) {
          handlers.onLift();
        }
        end();
      },
      onClickCapture(event) {
        // A short drag also ends in a click. One from a screen reader has no press before it.
        if (wasDragged.current && event.detail > 0) {
          event.stopPropagation();
        }
      },
    },
  ];
}
