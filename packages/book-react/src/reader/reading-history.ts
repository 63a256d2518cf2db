import {
  decodeLeniently,
  formatAddress,
  parseAddress,
  tabCount,
  tabOf,
  type Address,
  type Book,
} from '@parlour/book';
import { goToEntry } from '@parlour/react';

/** What an entry of the browser's history holds, under `parlourPlace`. */
interface Noted {
  chapter: number;
  at?: number;
  /** Finds the chapter again in a rebuilt book. `null` is the Contents tab. */
  title?: string | null;
  /** The entries of whatever opens over the text have the same one. */
  id?: number;
}

const readNoted = (): Noted | undefined => history.state?.parlourPlace;

const toNoted = (book: Book, { chapter, at }: Address): Noted => ({
  chapter,
  at,
  title: book.chapters[chapter]?.title ?? null,
});

function fromNoted(book: Book, { chapter: index, at, title }: Noted): Address {
  return title === null
    ? { chapter: book.chapters.length }
    : { chapter: tabOf(book, { index, title: title ?? '', ts: 0 }), at };
}

/** Where a spot is, once the author has added or cut chapters. */
export const findAgain = (before: Book, after: Book, place: Address): Address =>
  fromNoted(after, toNoted(before, place));

/** Whether the book has been open in this entry before, as after a reload or Back. */
export const isReturn = (): boolean => readNoted() !== undefined;

/** The chapter whose own page this is. Some hosts drop the `.html`. */
export function chapterOfPage({ chapters }: Book): Address | null {
  const stemOf = (href: string): string => decodeLeniently(href.replace(/.*\/|\.html$/g, ''));
  const stem = stemOf(location.pathname);
  const chapter = chapters.findIndex(({ page }) => page && stemOf(page) === stem);
  return chapter < 0 ? null : { chapter };
}

/** The spot that the page's address names, or wherever the reader has read on to from there. */
export function linkedAddress(book: Book): Address | null {
  const linked = parseAddress(location.hash, Infinity) ?? chapterOfPage(book);
  const noted = readNoted();
  return linked && noted?.chapter === linked.chapter
    ? { ...linked, ...fromNoted(book, noted) }
    : (parseAddress(location.hash, tabCount(book)) ?? chapterOfPage(book));
}

const withHash = (book: Book, address: Address): string =>
  (chapterOfPage(book) ? 'index.html' : location.pathname) +
  location.search +
  formatAddress(address);

/** Keeps the reader's places in the browser's history, one entry for each turn of a chapter. */
export class ReadingHistory {
  private id = readNoted()?.id ?? Math.random();
  private written: Address | undefined;
  private isAdding = false;

  /** Records how far the reader has come in this entry, for Back and for a reload. */
  note(book: Book, place: Address): void {
    if (this.written === place || this.isAdding) {
      return;
    }
    this.written = place;
    const state = { ...history.state, parlourPlace: { ...toNoted(book, place), id: this.id } };
    const linked = parseAddress(location.hash, Infinity) ?? chapterOfPage(book);
    const url = linked && linked.chapter !== place.chapter ? withHash(book, place) : undefined;
    try {
      history.replaceState(state, '', url);
    } catch {
      // Safari refuses more than a hundred changes in ten seconds. Reading goes on without them.
    }
  }

  add(book: Book, address: Address, replace: boolean): void {
    const id = Math.random();
    this.isAdding = true;
    goToEntry({
      url: withHash(book, address),
      state: { parlourPlace: { ...toNoted(book, address), id } },
      replace,
      onDone: () => {
        this.id = id;
        this.isAdding = false;
      },
    });
  }

  /** After Back or Forward: where to go, or `null` if that only closed something. */
  follow(book: Book): Address | null {
    const noted = readNoted();
    this.written = undefined;
    if (noted?.id === this.id) {
      return null;
    }
    this.id = noted?.id ?? Math.random();
    return (
      linkedAddress(book) ?? (noted ? { ...fromNoted(book, noted), hasTitlePage: true } : null)
    );
  }
}
