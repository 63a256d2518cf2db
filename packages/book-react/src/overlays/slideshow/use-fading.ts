import { listen } from '@parlour/react';
import { useEffect, useRef, useState, type DOMAttributes, type RefObject } from 'react';

const IDLE_AFTER_MS = 3000;
/** Long enough for the controls to fade back in, and for the second half of a double tap. */
const FADE_IN_MS = 350;

/**
 * Whether some controls have faded for lack of input, and handlers to give them. The press that
 * brings them back does nothing else, since they could not be seen.
 */
export function useFading(
  controls: RefObject<HTMLElement | null>,
): [boolean, DOMAttributes<HTMLElement>] {
  const [isFaded, setFaded] = useState(false);
  const isPressBlind = useRef(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let hasFaded = false;
    let isTyping = false;
    let seenFrom = 0;
    function fade(): void {
      hasFaded = !controls.current?.querySelector(isTyping ? ':focus' : 'input:focus');
      setFaded(hasFaded);
    }
    function wake(event?: Event): void {
      if (event?.type === 'pointerdown') {
        seenFrom = hasFaded ? performance.now() + FADE_IN_MS : seenFrom;
        isPressBlind.current = performance.now() < seenFrom;
      }
      isTyping = event?.type === 'keydown';
      hasFaded = false;
      setFaded(false);
      clearTimeout(timer);
      timer = setTimeout(fade, IDLE_AFTER_MS);
    }
    wake();
    const inputs = { pointermove: wake, pointerdown: wake, keydown: wake, wheel: wake };
    const stop = listen(window, inputs, { capture: true });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [controls]);

  const dropIfBlind: DOMAttributes<HTMLElement>['onClickCapture'] = (event) => {
    // A click with no `detail` comes from a key or a screen reader.
    if (isPressBlind.current && event.detail > 0) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  return [isFaded, { onMouseDownCapture: dropIfBlind, onClickCapture: dropIfBlind }];
}
