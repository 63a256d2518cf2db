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
import { parseWith, Slot } from '@parlour/core';
import { browserStorage } from '@parlour/react';
import * as v from 'valibot';

const PROGRESS = 'reading_progress';
const PLACES = 'parlour:places';

const placesSchema = v.object({
  format: v.literal(1),
  value: v.record(v.string(), v.object({ chapter: v.number(), at: v.optional(v.number()) })),
});

const progressSlot = (): Slot<Progress> => new Slot(browserStorage, PROGRESS, parseProgress);
const placesSlot = (): Slot<v.InferOutput<typeof placesSchema>> =>
  new Slot(browserStorage, PLACES, (json) => parseWith(placesSchema, json, 'save-corrupt'));

function read<T>(slot: Slot<T>): T | undefined {
  const stored = slot.readIfChanged();
  return stored?.ok ? stored.value : undefined;
}

/** Tells a book from any other on this origin, in every stored key. */
export const keyOf = (folder: string): string => folderOf(new URL(folder).pathname);

const pageOf = (folder: string): string => `${new URL(folder).pathname}index.html`;

export const readProgress = (): Progress => read(progressSlot()) ?? {};

const readPlaces = (): Record<string, Address> => read(placesSlot())?.value ?? {};

/** Where the reader left a book, or its start. */
export function whereLeft(book: Book, folder: string): Address {
  const bookmark = bookmarkAt(readProgress(), pageOf(folder));
  const place = readPlaces()[keyOf(folder)];
  const isSameChapter = bookmark && place?.chapter === bookmark.index;
  return { chapter: tabOf(book, bookmark), at: isSameChapter ? place.at : undefined };
}

export function leaveBookmark(folder: string, title: string, { chapter, at }: Address): void {
  const bookmark = { index: chapter, title, ts: Date.now() };
  progressSlot().write(withBookmark(readProgress(), pageOf(folder), bookmark));
  const value = { ...readPlaces(), [keyOf(folder)]: { chapter, at } };
  placesSlot().write({ format: 1, value });
}

/** Gives a function that brings them back, under any that have been left since. */
export function clearBookmarks(): () => void {
  const [progress, places] = [readProgress(), readPlaces()];
  try {
    localStorage.removeItem(PROGRESS);
    localStorage.removeItem(PLACES);
  } catch {
    // Where storage is blocked, nothing was stored.
  }
  return () => {
    progressSlot().write({ ...progress, ...readProgress() });
    placesSlot().write({ format: 1, value: { ...places, ...readPlaces() } });
  };
}
