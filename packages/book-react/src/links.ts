import { isModified } from '@parlour/react';
import type { MouseEvent } from 'react';

/** A link, and what to do in place of following it. */
export interface LinkTarget {
  href: string;
  go?(): void;
}

/** A link's click handler. A click that asks for a new tab or window is left to the browser. */
export const onPlainClick =
  (go: (() => void) | undefined) =>
  (event: MouseEvent): void => {
    if (go && !isModified(event) && !event.shiftKey) {
      event.preventDefault();
      go();
    }
  };
