import { encodePath, type ShelvedBook } from '@parlour/book';
import { listen } from '@parlour/react';
import { useEffect, useState } from 'react';
import type { LinkTarget } from '../links.ts';

/** What the hub is showing. */
interface HubState {
  path: string;
  tags: string[];
  query: string;
}

export interface Browsing extends HubState {
  narrow(change: Partial<HubState>): void;
  toShelf(path: string): LinkTarget;
  /** `hash` is a link to a spot in it. */
  toBook(book: ShelvedBook, hash?: string): LinkTarget;
}

export const folderOfTile = (root: string, { path }: { path: string }): string =>
  `${root}books/${path && `${encodePath(path)}/`}`;

function readState(search: string): HubState {
  const fields = new URLSearchParams(search);
  const path = (fields.get('path') ?? '').replace(/^\/+|\/+$/g, '');
  return { path, tags: fields.getAll('tag'), query: fields.get('q') ?? '' };
}

function hrefOf(root: string, { path, tags, query }: HubState): string {
  const fields = [['path', path], ...tags.map((tag) => ['tag', tag]), ['q', query]];
  const given = fields.filter(([, value]) => value);
  // Old links spell a space as %20, which a form's + is not.
  const search = new URLSearchParams(given).toString().replaceAll('+', '%20');
  return search ? `${root}?${search}` : root;
}

/** The hub's state and links. A hub that owns the page keeps its state in the address. */
export function useBrowsing(
  root: string,
  ownsPage: boolean,
  open: (book: { url: string; startAt: string }) => void,
): Browsing {
  const [state, setState] = useState(() => readState(ownsPage ? location.search : ''));
  useEffect(() => {
    if (ownsPage) {
      return listen(window, { popstate: () => setState(readState(location.search)) });
    }
  }, [ownsPage]);

  function show(next: HubState, method: 'pushState' | 'replaceState'): void {
    setState(next);
    try {
      if (ownsPage) {
        history[method](history.state, '', hrefOf(location.pathname, next));
      }
    } catch {
      // Safari refuses more than a hundred changes in ten seconds, which typing can reach.
    }
  }

  return {
    ...state,
    narrow: (change) => show({ ...state, ...change }, 'replaceState'),
    toShelf(path) {
      const shelf = { path, tags: [], query: '' };
      return { href: hrefOf(`${root}index.html`, shelf), go: () => show(shelf, 'pushState') };
    },
    toBook(book, startAt = '') {
      const url = folderOfTile(root, book);
      const go = ownsPage ? undefined : (): void => open({ url, startAt });
      return { href: `${url}index.html${startAt}`, go };
    },
  };
}
