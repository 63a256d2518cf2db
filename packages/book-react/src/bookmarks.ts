import {
  bookmarkAt,
  folderOf,
  parseProgress,
  tabOf,
  withBookmark,
  type Address,
  type Book,
  type Progress,
} from '@parlour/book';
import { parseWith, Slot, type TextStorage } from '@parlour/core';
import { browserStorage, useSiteStorage } from '@parlour/react';
import { useMemo, useSyncExternalStore } from 'react';
import * as v from 'valibot';

const PROGRESS = 'reading_progress';
const PLACES = 'parlour:places';

const placesSchema = v.object({
  format: v.literal(1),
  value: v.record(v.string(), v.object({ chapter: v.number(), at: v.optional(v.number()) })),
});

function read<T>(slot: Slot<T>): T | undefined {
  const stored = slot.readIfChanged();
  return stored?.ok ? stored.value : undefined;
}

/** Tells a book from any other on this origin, in every stored key. */
export const keyOf = (folder: string): string => folderOf(new URL(folder).pathname);

const pageOf = (folder: string): string => `${new URL(folder).pathname}index.html`;

/** Every book's bookmark, on the device or in a site's own storage. */
export class Bookmarks {
  constructor(private readonly storage: TextStorage) {}

  progress(): Progress {
    return read(this.progressSlot()) ?? {};
  }

  /** Where the reader left a book, or its start. */
  whereLeft(book: Book, folder: string): Address {
    const bookmark = bookmarkAt(this.progress(), pageOf(folder));
    const place = this.places()[keyOf(folder)];
    const isSameChapter = bookmark && place?.chapter === bookmark.index;
    return { chapter: tabOf(book, bookmark), at: isSameChapter ? place.at : undefined };
  }

  leave(folder: string, title: string, { chapter, at }: Address): void {
    const bookmark = { index: chapter, title, ts: Date.now() };
    this.write(withBookmark(this.progress(), pageOf(folder), bookmark), {
      ...this.places(),
      [keyOf(folder)]: { chapter, at },
    });
  }

  /** Gives a function that brings them back, under any that have been left since. */
  clear(): () => void {
    const [progress, places] = [this.progress(), this.places()];
    if (this.storage === browserStorage) {
      try {
        localStorage.removeItem(PROGRESS);
        localStorage.removeItem(PLACES);
      } catch {
        // Where storage is blocked, nothing was stored.
      }
    } else {
      // As a write, it takes its turn behind those that are still on their way.
      this.write({}, {});
    }
    return () => this.write({ ...progress, ...this.progress() }, { ...places, ...this.places() });
  }

  private progressSlot(): Slot<Progress> {
    return new Slot(this.storage, PROGRESS, parseProgress);
  }

  private placesSlot(): Slot<v.InferOutput<typeof placesSchema>> {
    return new Slot(this.storage, PLACES, (json) => parseWith(placesSchema, json, 'save-corrupt'));
  }

  private places(): Record<string, Address> {
    return read(this.placesSlot())?.value ?? {};
  }

  private write(progress: Progress, places: Record<string, Address>): void {
    this.progressSlot().write(progress);
    this.placesSlot().write({ format: 1, value: places });
  }
}

export function useBookmarks(): Bookmarks {
  const site = useSiteStorage();
  return useMemo(() => new Bookmarks(site ?? browserStorage), [site]);
}

const subscribeToNothing = (): (() => void) => () => {};

/** How a site's storage is doing with the bookmarks. The device's own is always `ready`. */
export function useBookmarksStatus(): 'reading' | 'failing' | 'ready' {
  const site = useSiteStorage();
  function status(): ReturnType<typeof useBookmarksStatus> {
    const reads = [PROGRESS, PLACES].map((key) => site?.statusOf(key));
    if (reads.includes('reading')) {
      return 'reading';
    }
    return reads.includes('late') || site?.isFailingToWrite ? 'failing' : 'ready';
  }
  return useSyncExternalStore(site?.subscribe ?? subscribeToNothing, status);
}
