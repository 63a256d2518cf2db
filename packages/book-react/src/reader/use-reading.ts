import {
  formatAddress,
  openAt,
  parseAddress,
  tabCount,
  takeStep,
  type Address,
  type Reading,
  type Step,
} from '@parlour/book';
import { listen } from '@parlour/react';
import { useCallback, useEffect, useRef, useState } from 'react';
import { whereLeft } from '../bookmarks.ts';
import type { Edition } from '../loading/edition.ts';

export interface Turning {
  reading: Reading;
  /** The reading after every step so far, which a quick second key needs before it is drawn. */
  latest(): Reading;
  take(step: Step): void;
  /** Notes how far down the chapter the reader is, for Back and for a reload. */
  notePlace(place: Address): void;
}

const placeInHistory = (): Address | undefined => history.state?.parlourPlace;

function writeHistory(method: 'pushState' | 'replaceState', place: Address, hash?: string): void {
  const state = { ...history.state, parlourPlace: { chapter: place.chapter, at: place.at } };
  try {
    history[method](state, '', hash && location.pathname + location.search + hash);
  } catch {
    // Safari refuses more than a hundred changes in ten seconds. Reading goes on without them.
  }
}

/** A link's spot, unless the reader has since read on from there. */
function linkedAddress(tabs: number): Address | null {
  const linked = parseAddress(location.hash, tabs);
  const noted = placeInHistory();
  return linked && noted?.chapter === linked.chapter ? { ...linked, at: noted.at } : linked;
}

/** Where the reader is. A book that owns the page keeps that in step with the browser's history. */
export function useReading(edition: Edition, ownsPage: boolean, startAt = ''): Turning {
  const { book, folder } = edition;
  const tabs = tabCount(book);
  const [reading, setReading] = useState(() =>
    openAt(
      (ownsPage ? linkedAddress(tabs) : parseAddress(startAt, tabs)) ?? whereLeft(book, folder),
    ),
  );
  const current = useRef(reading);
  const place = useRef(reading.address);

  const show = useCallback((next: Reading): void => {
    place.current = next.address === current.current.address ? place.current : next.address;
    current.current = next;
    setReading(next);
  }, []);

  /** A slideshow that went nowhere leaves an entry in the history that is no step of the reader's. */
  const isSpare = useRef(false);

  const record = useCallback((before: Reading, after: Reading): void => {
    const { chapter, at, find } = after.address;
    const [wasSliding, isSliding] = [before, after].map(({ overlay }) => overlay === 'slideshow');
    const hasMoved = after.address !== before.address;
    const hasOpened = isSliding && !wasSliding;
    const hash = hasMoved ? formatAddress({ chapter, at, find }) : undefined;
    if (wasSliding && isSliding && hasMoved) {
      // A slideshow passes through every chapter, and Back should not have to.
      writeHistory('replaceState', after.address, hash);
      isSpare.current = false;
    } else if (
      hasOpened ||
      (hasMoved && (chapter !== before.address.chapter || at !== undefined))
    ) {
      writeHistory('replaceState', place.current);
      const method = isSpare.current ? 'replaceState' : 'pushState';
      writeHistory(method, hasMoved ? after.address : place.current, hash);
      isSpare.current = Boolean(hasOpened);
    }
  }, []);

  const take = useCallback(
    (step: Step): void => {
      const before = current.current;
      const after = takeStep(book, before, step);
      if (ownsPage) {
        record(before, after);
      }
      show(after);
    },
    [book, ownsPage, show, record],
  );

  const notePlace = useCallback((noted: Address): void => {
    if (noted.chapter === current.current.address.chapter) {
      place.current = noted;
    }
  }, []);

  useEffect(() => {
    if (!ownsPage) {
      return;
    }
    const restoration = history.scrollRestoration;
    history.scrollRestoration = 'manual';
    let written: Address | undefined;
    function keepPlace(): void {
      if (written !== place.current) {
        written = place.current;
        writeHistory('replaceState', written);
      }
    }
    keepPlace();
    const timer = setInterval(keepPlace, 300);
    const stop = listen(window, {
      beforeunload: keepPlace,
      popstate() {
        const address = linkedAddress(tabs) ?? placeInHistory();
        const { overlay, address: left } = current.current;
        if (
          isSpare.current &&
          overlay !== 'slideshow' &&
          placeInHistory()?.chapter === left.chapter
        ) {
          history.back();
        }
        isSpare.current = false;
        if (address) {
          show(takeStep(book, current.current, { type: 'go', address: { ...address } }));
        }
      },
    });
    return () => {
      stop();
      clearInterval(timer);
      history.scrollRestoration = restoration;
    };
  }, [book, tabs, ownsPage, show]);

  return { reading, latest: useCallback(() => current.current, []), take, notePlace };
}
