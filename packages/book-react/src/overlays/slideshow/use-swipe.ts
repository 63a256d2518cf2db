import { useRef, useState, type DOMAttributes, type PointerEvent } from 'react';

const FAR_ENOUGH = 48;

/** How far a finger has dragged sideways, and the handlers that turn a swipe into a step. */
export function useSwipe(onSwipe: (by: 1 | -1) => void): [number, DOMAttributes<HTMLElement>] {
  const start = useRef<{ x: number; y: number } | null>(null);
  const [dragged, setDragged] = useState(0);

  function drop(): void {
    start.current = null;
    setDragged(0);
  }
  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    // A second finger makes it a pinch, and in a zoomed picture one finger looks around.
    const isZoomed = (window.visualViewport?.scale ?? 1) > 1.05;
    event.currentTarget.style.touchAction = isZoomed ? 'auto' : '';
    drop();
    if (event.isPrimary && event.button === 0 && !isZoomed) {
      start.current = { x: event.clientX, y: event.clientY };
      event.currentTarget.setPointerCapture(event.pointerId);
    }
  }
  function onPointerMove({ clientX }: PointerEvent): void {
    if (start.current) {
      setDragged(clientX - start.current.x);
    }
  }
  function onPointerUp({ clientX, clientY }: PointerEvent): void {
    const { x = clientX, y = clientY } = start.current ?? {};
    if (Math.abs(clientX - x) > Math.max(FAR_ENOUGH, Math.abs(clientY - y))) {
      onSwipe(clientX < x ? 1 : -1);
    }
    drop();
  }
  return [dragged, { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: drop }];
}
