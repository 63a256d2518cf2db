import { shortcutFor, type KeyPress } from '@parlour/book';
import { isModified, listen, useBeforePaint, useLatest } from '@parlour/react';
import { useCallback, useRef, type RefObject } from 'react';
import { isInView, viewOf } from './place.ts';
import type { ReadingStore } from './reading-store.ts';

interface Keys {
  frame: RefObject<HTMLElement | null>;
  page: RefObject<HTMLElement | null>;
  store: ReadingStore;
  ownsPage: boolean;
  areOn: boolean;
  toggleSong(): void;
}

/** What a mouse presses in passing. A button that opens a dialog gets the focus back instead. */
const PASSING_CONTROLS = 'button:not([aria-haspopup]), a[data-note], [data-picture]';

function focusOf(target: Element): KeyPress['focus'] {
  if (target.matches('body, dialog, [data-text]')) {
    return 'text';
  }
  if (target.matches('[type="range"], [type="number"], audio, video')) {
    return 'slider';
  }
  const fields = 'input:not([type="radio"], [type="checkbox"]), select, textarea';
  return target.matches(fields) ? 'field' : 'control';
}

/** Even inside a shadow root. */
const targetOf = (event: Event): Element | undefined =>
  event.composedPath().find((target) => target instanceof Element);

const focusQuietly = (element: HTMLElement | null | undefined): void =>
  element?.focus({ preventScroll: true });

/**
 * The book's shortcuts: anywhere on a page that it owns, and otherwise only while it has focus.
 * It gives the handler for a dialog, whose keys do not bubble.
 */
export function useKeys(keys: Keys): (event: KeyboardEvent) => void {
  const { frame, page, store, ownsPage } = keys;
  const latest = useLatest(keys);
  /** A game that redraws may drop its focus, and the keys that follow are still meant for it. */
  const game = useRef<Element | null | undefined>(null);

  const keydown = useCallback(
    (event: KeyboardEvent): void => {
      const { edition, reading, reach, told } = store.getSnapshot();
      const { key, shiftKey: shift } = event;
      const target = targetOf(event);
      if (event.defaultPrevented || event.isComposing || isModified(event) || !target) {
        return;
      }
      // A story's question, or a game's own screen, may lie over the text without being an overlay.
      if (!reading.overlay && target.closest('dialog')) {
        return;
      }
      if (game.current?.isConnected) {
        if (key === 'Escape') {
          focusQuietly(page.current);
        }
        return;
      }
      // Until the search has appeared, letters are meant for its field.
      const isEarly = reading.overlay === 'search' && !target.closest('dialog');
      const press = { key, shift, focus: isEarly ? 'field' : focusOf(target) } as const;
      const shortcut = shortcutFor(edition.book, reading, press, latest.current.areOn, reach);
      // Tab leads to a riddle that waits in the text, and not past it.
      const isAwaited =
        key === 'Tab' && !shift && !reading.overlay && told?.waitsIn(reading.address.chapter);
      if (!shortcut || isAwaited) {
        return;
      }
      event.preventDefault();
      if (event.repeat && shortcut.type !== 'slide' && shortcut.type !== 'turn') {
        return;
      }
      if (shortcut.type === 'song') {
        latest.current.toggleSong();
      } else if (shortcut.type === 'to-controls') {
        const scope = target.closest('dialog') ?? frame.current;
        scope?.querySelector<HTMLElement>('[data-controls] :is(a, button)')?.focus();
      } else {
        store.take(shortcut);
      }
    },
    [frame, page, store, latest],
  );

  useBeforePaint(() => {
    let isMouse = false;
    function noteGame(event: Event): void {
      game.current = targetOf(event)?.closest('[data-own-keys]');
    }
    function pointerdown(event: PointerEvent): void {
      isMouse = event.pointerType === 'mouse';
      noteGame(event);
    }
    /** A reader who has scrolled past a game has left it, unless its guide floats in view. */
    function scroll(): void {
      const played = game.current;
      if (played?.isConnected && page.current && !played.querySelector('dialog, [role="dialog"]')) {
        const hasKeys = ownsPage || played.matches(':focus-within');
        if (hasKeys && !isInView(viewOf(page.current, ownsPage), played)) {
          focusQuietly(page.current);
        }
      }
    }
    /** A clicked button would keep Space and Tab for itself, which the text wants back. */
    function click(event: MouseEvent): void {
      const control = targetOf(event)?.closest(PASSING_CONTROLS);
      if (isMouse && event.detail > 0 && control?.matches(':focus') && !game.current) {
        const scope = control.closest('dialog, .parlour-book-frame');
        const isFighting = store.getSnapshot().reading.isFighting;
        focusQuietly(isFighting ? null : scope?.querySelector<HTMLElement>('[data-text]'));
      }
    }
    const scope = ownsPage ? document : (frame.current as HTMLElement);
    const scroller = ownsPage ? window : viewOf(page.current as HTMLElement, false).scroller;
    const stops = [
      listen(scope, { focusin: noteGame, pointerdown }, { capture: true }),
      listen(scroller, { scroll }),
      // On the document, so that the screens' own handlers have had their turn.
      listen(document, {
        click: (event: MouseEvent) => event.composedPath().includes(scope) && click(event),
        keydown: (event: KeyboardEvent) => event.composedPath().includes(scope) && keydown(event),
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [frame, page, store, ownsPage, keydown]);

  return keydown;
}
