import { useState, type RefObject } from 'react';
import { listen, useBeforePaint } from '../browser.ts';

export interface Space {
  width: number;
  height: number;
}

/**
 * The most space that a screen's top element could take, though it may then take less: the
 * container's width, and the least of `--parlour-height`, the window and the container's own
 * height if it has one. `null` until measured, as on a server.
 */
export function useSpace(screen: RefObject<HTMLElement | null>): Space | null {
  const [space, setSpace] = useState<Space | null>(null);
  useBeforePaint(() => {
    const element = screen.current;
    if (!element) {
      return;
    }
    const measure = (): void => {
      element.style.height = 'var(--parlour-height, 100svh)';
      const { clientWidth: width, clientHeight: height } = element;
      element.style.height = '';
      if (width > 0 && height > 0) {
        setSpace((old) =>
          old?.width === width && old.height === height ? old : { width, height },
        );
      }
    };
    measure();
    if (typeof ResizeObserver === 'undefined') {
      return;
    }
    // A frame later, since resizing what is observed from inside the callback is an error.
    let frame = 0;
    const measureSoon = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(measure);
    };
    const observer = new ResizeObserver(measureSoon);
    observer.observe(element);
    observer.observe(element.closest('.parlour')?.parentElement ?? element);
    const stop = listen(window, { resize: measureSoon });
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
      stop();
    };
  }, [screen]);
  return space;
}
