import { listen } from '@parlour/react';

/** A tap or left click, a hold or right click, or a middle click or both buttons. */
export type Press = 'main' | 'other' | 'chord';

export interface PressHandlers {
  holdMs(): number;
  /** Whether holding this cell would do anything. If not, a slow tap is still a tap. */
  mayHold(cell: number): boolean;
  press(kind: Press, cell: number): void;
}

/** A finger that strays further than this, in pixels, is not pressing. */
const SLOP = 10;
/** A click or context menu this soon after a press is that press's echo. */
const ECHO_MS = 500;
/** A tap is over by then, and never pays for drawing the hold's ring. board.css knows it too. */
const RING_DELAY_MS = 100;
const BOTH_BUTTONS = 3;

const cellOf = ({ target }: Event): HTMLElement | null =>
  (target as Element).closest<HTMLElement>('[data-cell]');

/**
 * Turns touches and clicks on a board into presses. The cell under the finger is marked directly
 * with `data-pressed`, so that feedback never waits for a render.
 */
export function listenForPresses(board: HTMLElement, handlers: PressHandlers): () => void {
  let pressed: HTMLElement | null = null;
  let finger: { id: number; x: number; y: number } | null = null;
  let button: Press | null = null;
  let timeouts: ReturnType<typeof setTimeout>[] = [];
  let isMouse = true;
  let isDown = false;
  let liftedAt = -Infinity;

  function mark(cell: HTMLElement | null, how = 'down'): void {
    pressed?.removeAttribute('data-pressed');
    cell?.setAttribute('data-pressed', how);
    pressed = cell;
  }

  function cancel(): void {
    timeouts.splice(0).forEach((timeout) => clearTimeout(timeout));
    finger = null;
    button = null;
    mark(null);
  }

  function finish(kind: Press, cell = pressed): void {
    cancel();
    if (cell) {
      handlers.press(kind, Number(cell.dataset.cell));
    }
  }

  const hasStrayed = (event: PointerEvent): boolean =>
    finger !== null && Math.hypot(event.clientX - finger.x, event.clientY - finger.y) > SLOP;

  const isEcho = (): boolean => isDown || performance.now() - liftedAt < ECHO_MS;

  function lift(): void {
    if (isDown) {
      isDown = false;
      liftedAt = performance.now();
    }
  }

  const stopBoard = listen(board, {
    pointerdown(event: PointerEvent) {
      const cell = cellOf(event);
      const isSecondFinger = finger !== null || (event.isTrusted && !event.isPrimary);
      isMouse = event.pointerType !== 'touch' && event.pointerType !== 'pen';
      isDown = true;
      cancel();
      if (isMouse || !cell || isSecondFinger) {
        return;
      }
      // Stops the mouse events that would follow, and with them a change of focus.
      event.preventDefault();
      finger = { id: event.pointerId, x: event.clientX, y: event.clientY };
      mark(cell);
      if (handlers.mayHold(Number(cell.dataset.cell))) {
        timeouts = [
          setTimeout(() => mark(cell, 'hold'), RING_DELAY_MS),
          setTimeout(() => finish('other'), handlers.holdMs()),
        ];
      }
    },
    // Pointer events do not report a second button, so the mouse has events of its own.
    mousedown(event: MouseEvent) {
      if (!isMouse) {
        return;
      }
      isDown = true;
      if (event.button === 1 || event.buttons === BOTH_BUTTONS) {
        event.preventDefault();
        button = 'chord';
        mark(cellOf(event));
      } else if (event.button === 2 || (event.button === 0 && event.ctrlKey)) {
        const cell = cellOf(event);
        if (cell && handlers.mayHold(Number(cell.dataset.cell))) {
          finish('other', cell);
        } else {
          // On a number, this may be the first button of a chord.
          button = 'other';
          mark(cell);
        }
      } else if (event.button === 0) {
        button = 'main';
        mark(cellOf(event));
      }
    },
    mouseover(event: MouseEvent) {
      if (button === 'other') {
        cancel();
      } else if (button) {
        mark(cellOf(event));
      }
    },
    mouseleave() {
      if (button) {
        mark(null);
      }
    },
    // Assistive technology may send these two with no press before them.
    click(event: MouseEvent) {
      if (!isEcho()) {
        finish('main', cellOf(event));
      }
    },
    contextmenu(event: MouseEvent) {
      event.preventDefault();
      if (!isEcho()) {
        finish('other', cellOf(event));
      }
    },
  });

  const stopWindow = listen(
    window,
    {
      pointermove(event: PointerEvent) {
        if (event.pointerId === finger?.id && hasStrayed(event)) {
          cancel();
        }
      },
      pointerup(event: PointerEvent) {
        lift();
        if (event.pointerId === finger?.id) {
          finish('main', hasStrayed(event) ? null : pressed);
        }
      },
      pointercancel() {
        lift();
        cancel();
      },
      mouseup() {
        lift();
        if (button) {
          finish(button);
        }
      },
    },
    { capture: true },
  );

  return () => {
    cancel();
    stopBoard();
    stopWindow();
  };
}
