import { shortcutFor, type Book, type KeyPress } from '@parlour/book';
import { isModified, listen, useBeforePaint } from '@parlour/react';
import { useRef, type RefObject } from 'react';
import type { Turning } from './use-reading.ts';

interface Keys extends Pick<Turning, 'latest' | 'take'> {
  frame: RefObject<HTMLElement | null>;
  book: Book;
  ownsPage: boolean;
  areOn: boolean;
  toggleSong(): void;
}

function focusOf(target: Element): KeyPress['focus'] {
  if (target.matches('body, dialog, [data-text]')) {
    return 'text';
  }
  if (target.matches('[type="range"], audio, video')) {
    return 'slider';
  }
  const fields = 'input:not([type="radio"], [type="checkbox"]), select, textarea';
  return target.matches(fields) ? 'field' : 'control';
}

/** The book's shortcuts: anywhere on a page that it owns, and otherwise only while it has focus. */
export function useKeys(keys: Keys): void {
  const { frame, ownsPage } = keys;
  const current = useRef(keys);
  useBeforePaint(() => {
    current.current = keys;
  });

  useBeforePaint(() => {
    /** A game that redraws may drop its focus, and the keys that follow are still meant for it. */
    let isPlaying = false;
    function noteGame({ target }: Event): void {
      isPlaying = target instanceof Element && target.closest('[data-own-keys]') !== null;
    }
    function keydown(event: KeyboardEvent): void {
      const { book, latest, take, areOn, toggleSong } = current.current;
      const { key, shiftKey: shift, target } = event;
      const isTaken = event.defaultPrevented || event.isComposing || isModified(event);
      if (isTaken || isPlaying || !(target instanceof Element)) {
        return;
      }
      const shortcut = shortcutFor(book, latest(), { key, shift, focus: focusOf(target) }, areOn);
      if (!shortcut) {
        return;
      }
      event.preventDefault();
      if (event.repeat && shortcut.type !== 'slide' && shortcut.type !== 'turn') {
        return;
      }
      if (shortcut.type === 'song') {
        toggleSong();
      } else if (shortcut.type === 'to-controls') {
        const scope = target.closest('dialog') ?? frame.current;
        scope?.querySelector<HTMLElement>('[data-controls] :is(a, button)')?.focus();
      } else {
        take(shortcut);
      }
    }
    const scope = ownsPage ? document : (frame.current as HTMLElement);
    const stops = [
      listen(scope, { focusin: noteGame, pointerdown: noteGame }, { capture: true }),
      // On the document, so that the screens' own handlers have had their turn.
      listen(document, {
        keydown(event: KeyboardEvent) {
          if (event.composedPath().includes(scope)) {
            keydown(event);
          }
        },
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [frame, ownsPage]);
}
