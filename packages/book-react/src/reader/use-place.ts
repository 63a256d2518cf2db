import type { Address } from '@parlour/book';
import { listen, useBeforePaint } from '@parlour/react';
import { useRef, type RefObject } from 'react';
import { leaveBookmark } from '../bookmarks.ts';
import { highlight, matchesIn } from '../search/matches.ts';
import { blockAt, placeIn, scrollTo, viewOf } from './place.ts';

interface Placing {
  page: RefObject<HTMLElement | null>;
  folder: string;
  /** The tab's label. */
  title: string;
  address: Address;
  /** Whether the chapter's text has arrived. */
  isReady: boolean;
  ownsPage: boolean;
  notePlace(place: Address): void;
}

const SAVE_AFTER_MS = 200;

/** Scrolls to an address, holds the reader's place as the text reflows, and bookmarks it. */
export function usePlace(placing: Placing): void {
  const { page, folder, title, address, isReady, ownsPage, notePlace } = placing;
  const opening = useRef(address);
  const label = useRef(title);
  useBeforePaint(() => {
    label.current = title;
  });

  useBeforePaint(() => {
    leaveBookmark(folder, label.current, address);
    if (!page.current || !isReady) {
      return;
    }
    const view = viewOf(page.current, ownsPage);
    const { chapter, at, find } = address;
    const block = at === undefined ? null : blockAt(view.page, at);
    const matches = block && find ? matchesIn(block, find) : [];
    const style = getComputedStyle(view.page);
    const measure = (): string => [view.page.clientWidth, style.fontSize, style.fontFamily].join();
    let measured = measure();
    let place = address;
    /** Where we last scrolled to. Until the reader moves, late fonts and games do not shift it. */
    let held: number | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function save(): void {
      if (timer !== undefined) {
        clearTimeout(timer);
        timer = undefined;
        leaveBookmark(folder, label.current, place);
      }
    }
    function note(): void {
      place = { chapter, at: placeIn(view) };
      notePlace(place);
      clearTimeout(timer);
      timer = setTimeout(save, SAVE_AFTER_MS);
    }
    function hold(): void {
      scrollTo(view, place, matches[0]);
      held = view.scroller.scrollTop;
    }

    // A first chapter can be read, and scrolled, before the script has arrived.
    if (address !== opening.current || chapter > 0 || at !== undefined) {
      hold();
    }
    if (address.picture !== undefined) {
      note();
    }
    const observer = new ResizeObserver(() => {
      const hasReflowed = measured !== measure();
      measured = measure();
      if (hasReflowed || held === view.scroller.scrollTop) {
        hold();
      }
    });
    observer.observe(view.page);
    const stops = [
      highlight(matches),
      listen(window, { pagehide: save }),
      listen(document, { visibilitychange: save }),
      listen(ownsPage ? window : view.scroller, {
        scroll() {
          if (measured === measure() && held !== view.scroller.scrollTop) {
            held = undefined;
            note();
          }
        },
      }),
    ];
    return () => {
      save();
      observer.disconnect();
      stops.forEach((stop) => stop());
    };
  }, [page, folder, address, isReady, ownsPage, notePlace]);
}
