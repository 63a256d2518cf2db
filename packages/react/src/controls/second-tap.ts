import type { MouseEvent as ReactMouseEvent } from 'react';
import { listen } from '../browser.ts';

const DOUBLE_TAP_MS = 350;
/** How far, in pixels, a finger strays between the halves of a double tap. */
const DOUBLE_TAP_REACH = 24;

/**
 * A click handler for a button that vanishes when pressed. The second half of a double tap would
 * land on whatever takes its place, such as a minefield, so it is swallowed.
 */
export function withoutSecondTap(onClick: () => void): (event: ReactMouseEvent) => void {
  return ({ clientX, clientY }) => {
    function swallow(event: MouseEvent): void {
      const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
      // A key or a script clicks at no place.
      if (clientY > 0 && distance < DOUBLE_TAP_REACH) {
        event.preventDefault();
        event.stopPropagation();
      }
    }
    const presses = { pointerdown: swallow, mousedown: swallow, click: swallow };
    setTimeout(listen(window, presses, { capture: true }), DOUBLE_TAP_MS);
    onClick();
  };
}
