import { useRef, type MouseEvent } from 'react';

const DOUBLE_TAP_MS = 350;
const FINGER = 24;

/**
 * A capturing click handler. It drops the second half of a double tap whose first half changed the
 * screen, since that lands on something not yet seen.
 */
export function useSecondTapGuard(screen: unknown): (event: MouseEvent) => void {
  const last = useRef({ screen, x: 0, y: 0, time: -Infinity });
  return (event) => {
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const before = last.current;
    const isSecond =
      time - before.time < DOUBLE_TAP_MS && Math.hypot(x - before.x, y - before.y) < FINGER;
    // A click from a key has no place.
    const isPointed = x > 0 || y > 0;
    if (isPointed && isSecond && before.screen !== screen) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last.current = { screen, x, y, time };
    }
  };
}
