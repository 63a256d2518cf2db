import { flushSync } from 'react-dom';
import { listen } from '../browser.ts';

/** In `history.state`: how many things were open when the entry was made. */
const DEPTH = 'parlourDepth';
/** A browser drops a traversal that a newer navigation overtakes, and says nothing. */
const LONGEST_TRAVERSAL_MS = 1000;

/** What is open over the page, lowest first. Each has one history entry, at the page's address. */
let open: (() => void)[] = [];
let isGoingBack = false;
let timeout: ReturnType<typeof setTimeout> | undefined;
/** Entries that are to be written once the browser has gone back. */
const waiting: (() => void)[] = [];

const depthOfEntry = (): number => Number(history.state?.[DEPTH] ?? 0);

function addEntries(): void {
  for (let depth = depthOfEntry() + 1; depth <= open.length; depth += 1) {
    history.pushState({ ...history.state, [DEPTH]: depth }, '');
  }
}

function endTraversal(): void {
  isGoingBack = false;
  waiting.splice(0).forEach((write) => write());
}

function matchHistory(): void {
  clearTimeout(timeout);
  const spare = depthOfEntry() - open.length;
  isGoingBack = spare > 0;
  if (isGoingBack) {
    history.go(-spare);
    timeout = setTimeout(endTraversal, LONGEST_TRAVERSAL_MS);
    return;
  }
  addEntries();
}

function matchHistorySoon(): void {
  if (!isGoingBack) {
    clearTimeout(timeout);
    timeout = setTimeout(matchHistory);
  }
}

function onPopState(): void {
  const closing = isGoingBack ? [] : open.slice(depthOfEntry());
  endTraversal();
  flushSync(() => closing.reverse().forEach((close) => close()));
  // Whatever is still open then gets its entry back, and an entry with nothing open is skipped.
  matchHistorySoon();
}

let followers = 0;
let stopListening = (): void => {};

/** Keeps the page's history in step with what is open, until the returned function is called. */
export function followHistory(): () => void {
  followers += 1;
  stopListening = listen(window, { popstate: onPopState });
  matchHistorySoon();
  return () => {
    followers -= 1;
    if (followers === 0) {
      stopListening();
    }
  };
}

/** Has Back call `close`, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  open.push(close);
  if (!isGoingBack) {
    addEntries();
  }
  return () => {
    open = open.filter((other) => other !== close);
    // After this render, in which another thing may open. Any later, and going back could cancel
    // a page that has begun to load.
    queueMicrotask(() => isGoingBack || matchHistory());
  };
}

interface Entry {
  url: string;
  /** Added to the current entry's. */
  state: object;
  replace?: boolean;
  /** It may have to wait for the entry of something just closed to be taken away. */
  onDone?(): void;
}

/**
 * `pushState` for a page with addresses of its own. It takes over the entry of whatever is open, and
 * closing that on Back is then the page's own business.
 */
export function goToEntry({ url, state, replace, onDone }: Entry): void {
  function write(): void {
    const method = replace || depthOfEntry() > 0 ? 'replaceState' : 'pushState';
    try {
      history[method]({ ...history.state, ...state, [DEPTH]: 0 }, '', url);
    } catch {
      // Safari refuses more than a hundred changes in ten seconds.
    }
    onDone?.();
  }
  open = [];
  if (isGoingBack) {
    waiting.push(write);
  } else {
    write();
  }
}
