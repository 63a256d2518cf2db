import {
  openAt,
  parseAddress,
  tabCount,
  takeStep,
  wholeOf,
  type Address,
  type Book,
  type Reach,
  type Reading,
  type Step,
} from '@parlour/book';
import { listen } from '@parlour/react';
import type { Bookmarks } from '../bookmarks.ts';
import type { Edition } from '../loading/edition.ts';
import type { Teller } from '../story/teller.ts';
import type { Told } from '../story/told.ts';
import { findAgain, isReturn, linkedAddress, ReadingHistory } from './reading-history.ts';

/**
 * How the reader came to an address. Only `reading` moves the bookmark by itself. A `visit` is a
 * link, a reload, Back or the slideshow.
 */
export type Arrival = 'reading' | 'visit' | 'search';

interface Snapshot {
  edition: Edition;
  reading: Reading;
  arrival: Arrival;
  reach: Reach;
  /** `null` in a book that is no story. */
  told: Told | null;
}

interface Opening {
  edition: Edition;
  bookmarks: Bookmarks;
  ownsPage: boolean;
  /** A link to a spot, in place of the bookmark. */
  startAt?: string;
  teller?: Teller;
}

const NOTE_EVERY_MS = 300;

const visitTo = ({ find }: Address): Arrival => (find ? 'search' : 'visit');

/** An address that a story's reader has not reached leads to where they are. */
const withinReach = (told: Told | null, address: Address): Address =>
  !told || told.reach.tabs.includes(address.chapter) ? address : { chapter: told.here };

/** Where the reader is. A book that owns the page keeps that in step with the browser's history. */
export class ReadingStore {
  private snapshot: Snapshot;
  /** The address, with how far down the chapter the reader has since come. */
  private place: Address;
  private readonly history: ReadingHistory | undefined;
  private readonly listeners = new Set<() => void>();
  /** Whether the open slideshow has moved, and so has an entry of its own. */
  private hasSlid = false;

  private readonly teller: Teller | undefined;
  private readonly reopen: Edition['onRebuilt'];

  constructor({ edition, bookmarks, ownsPage, startAt = '', teller }: Opening) {
    const { book, folder } = edition;
    const linked = ownsPage ? linkedAddress(book) : parseAddress(startAt, tabCount(book));
    // Choosing a book saves its bookmark again, unmoved, so that the hub features it.
    const isChosen = !linked && !(ownsPage && isReturn());
    const left = bookmarks.whereLeft(book, folder);
    teller?.catchUp(left.chapter);
    const told = teller?.getSnapshot() ?? null;
    // With no bookmark, a story still knows where its reader is.
    const start =
      told && left.chapter === 0 && left.at === undefined ? { chapter: told.here } : left;
    this.place = withinReach(told, linked ?? { ...start, hasTitlePage: true });
    this.history = ownsPage ? new ReadingHistory() : undefined;
    this.teller = teller;
    this.reopen = edition.onRebuilt;
    this.snapshot = {
      edition: { ...edition, onRebuilt: this.changeEdition },
      reading: openAt(this.place),
      arrival: isChosen ? 'reading' : visitTo(this.place),
      reach: told?.reach ?? wholeOf(book),
      told,
    };
  }

  readonly getSnapshot = (): Snapshot => this.snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    const stop = this.teller?.subscribe(this.followStory);
    return () => {
      this.listeners.delete(listener);
      stop?.();
    };
  };

  /** Shows the chapter where a story's reader now is. */
  readonly goHere = (): void =>
    this.take({ type: 'go', address: { chapter: this.snapshot.told?.here ?? 0 } });

  readonly take = (step: Step): void => this.move(step, 'reading');

  readonly lookAt = (address: Address): void =>
    this.move({ type: 'go', address: { ...address } }, 'search');

  readonly notePlace = (place: Address): void => {
    if (place.chapter === this.snapshot.reading.address.chapter) {
      this.place = place;
    }
  };

  /** Follows Back and Forward, until the returned function is called. */
  followHistory(): () => void {
    const restoration = history.scrollRestoration;
    history.scrollRestoration = 'manual';
    this.note();
    const timer = setInterval(this.note, NOTE_EVERY_MS);
    const stop = listen(window, {
      beforeunload: this.note,
      popstate: () => {
        const address = this.history?.follow(this.snapshot.edition.book);
        if (address) {
          this.show({
            reading: openAt(withinReach(this.snapshot.told, address)),
            arrival: visitTo(address),
          });
        }
      },
    });
    return () => {
      stop();
      clearInterval(timer);
      history.scrollRestoration = restoration;
    };
  }

  private readonly note = (): void => this.history?.note(this.snapshot.edition.book, this.place);

  private move(step: Step, arrival: Arrival): void {
    const { edition, reading: before, reach, told } = this.snapshot;
    const wanted =
      step.type === 'go' ? { ...step, address: withinReach(told, step.address) } : step;
    const reading = takeStep(edition.book, before, wanted, reach);
    const { address } = reading;
    const isLeavingHere =
      step.type === 'turn' &&
      step.by > 0 &&
      !reading.overlay &&
      before.address.chapter === told?.here;
    if (isLeavingHere && address !== before.address && !told.isOver && !told.teller.goOn()) {
      return;
    }
    if (address === before.address) {
      // Only as something opens: Back closes it from another entry, whose place is its own.
      if (reading.overlay && !before.overlay) {
        this.note();
      }
      this.show({ reading });
      return;
    }
    const isSliding = reading.overlay === 'slideshow';
    if (isSliding || address.chapter !== before.address.chapter || address.at !== undefined) {
      this.note();
      // A slideshow passes through every chapter, and Back should not have to.
      this.history?.add(edition.book, address, isSliding && this.hasSlid);
    }
    this.hasSlid = isSliding;
    this.show({ reading, arrival: isSliding ? 'visit' : arrival });
  }

  /** The story has moved, here or in another tab, and may have left what is shown out of reach. */
  private readonly followStory = (): void => {
    const told = this.teller?.getSnapshot();
    if (told && told !== this.snapshot.told) {
      const { reading } = this.snapshot;
      const address = withinReach(told, reading.address);
      const isGone =
        reading.overlay === 'slideshow' && !told.reach.pictures.includes(reading.picture);
      this.show({
        told,
        reach: told.reach,
        reading: isGone || address !== reading.address ? openAt(address) : reading,
      });
    }
  };

  private readonly changeEdition = (book: Book): void => {
    const { edition, reading } = this.snapshot;
    if (book.story || edition.book.story) {
      // A story is fitted to its new edition as it opens.
      this.note();
      this.reopen?.(book);
    } else if (book.version !== edition.book.version) {
      const address = findAgain(edition.book, book, this.place);
      // The slideshow's picture may be gone, and so may the poem.
      const isGone = reading.overlay === 'slideshow' || (reading.overlay === 'poem' && !book.poem);
      this.show({
        edition: { ...edition, book, markup: new Map() },
        reach: wholeOf(book),
        reading: { ...openAt(address), overlay: isGone ? null : reading.overlay },
      });
    }
  };

  private show(change: Partial<Snapshot> & { reading: Reading }): void {
    const { address, overlay } = change.reading;
    this.place = address === this.snapshot.reading.address ? this.place : address;
    this.hasSlid &&= overlay === 'slideshow';
    this.snapshot = { ...this.snapshot, ...change };
    this.listeners.forEach((listener) => listener());
  }
}
