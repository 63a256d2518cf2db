import { listen } from '@parlour/react';
import { useEffect, useState } from 'react';

const IDLE_AFTER_MS = 3000;

/** Whether there has been no input for a while. */
export function useIdle(): boolean {
  const [isIdle, setIdle] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function wake(): void {
      setIdle(false);
      clearTimeout(timer);
      timer = setTimeout(() => setIdle(true), IDLE_AFTER_MS);
    }
    wake();
    const inputs = { pointermove: wake, pointerdown: wake, keydown: wake, wheel: wake };
    const stop = listen(window, inputs, { capture: true });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return isIdle;
}
