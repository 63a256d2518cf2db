import type { Address } from '@parlour/book';
import { listen, useBeforePaint, useLatest } from '@parlour/react';
import { useRef, type RefObject } from 'react';
import { highlight, matchesIn } from '../search/matches.ts';
import { blockAt, placeIn, scrollTo, travelFromHere, viewOf } from './place.ts';
import type { Arrival } from './reading-store.ts';

interface Placing {
  page: RefObject<HTMLElement | null>;
  address: Address;
  arrival: Arrival;
  /** Whether the chapter's text has arrived. */
  isReady: boolean;
  ownsPage: boolean;
  /** The chapter that the page showed before the script arrived. */
  shownEarly: number;
  notePlace(place: Address): void;
  leaveBookmark(place: Address): void;
}

const SAVE_AFTER_MS = 200;
/** In pixels: a couple of lines, and more than a finger moves the page by accident. */
const LEAST_SCROLL = 48;

/** Whether scrolling this far is reading. Around a search hit, it may be only a look at the context. */
const isReadingOn = (arrival: Arrival, travelled: number, viewHeight: number): boolean =>
  arrival === 'search' ? travelled > viewHeight / 2 : Math.abs(travelled) > LEAST_SCROLL;

/** Scrolls to an address, holds the reader's place as the text reflows, and bookmarks what is read. */
export function usePlace(placing: Placing): void {
  const { page, address, arrival, isReady, ownsPage, shownEarly, notePlace } = placing;
  const opening = useRef(address);
  const leaveBookmark = useLatest(placing.leaveBookmark);

  useBeforePaint(() => {
    if (arrival === 'reading') {
      leaveBookmark.current(address);
    }
  }, [leaveBookmark, address, arrival]);

  useBeforePaint(() => {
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
    let isReading = arrival === 'reading';
    let travelled = travelFromHere(view);
    let timer: ReturnType<typeof setTimeout> | undefined;

    function save(): void {
      if (timer !== undefined) {
        clearTimeout(timer);
        timer = undefined;
        leaveBookmark.current(place);
      }
    }
    function note(): void {
      place = { chapter, at: placeIn(view) };
      notePlace(place);
      isReading ||= isReadingOn(arrival, travelled(), view.foot() - view.line());
      if (isReading) {
        clearTimeout(timer);
        timer = setTimeout(save, SAVE_AFTER_MS);
      }
    }
    function hold(): void {
      scrollTo(view, place, matches[0]);
      held = view.scroller.scrollTop;
      travelled = travelFromHere(view);
    }

    // A first chapter can be read, and scrolled, before the script has arrived.
    if (address !== opening.current || chapter !== shownEarly || at !== undefined) {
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
  }, [page, leaveBookmark, address, arrival, isReady, ownsPage, shownEarly, notePlace]);
}
