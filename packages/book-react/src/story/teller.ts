import type { Book } from '@parlour/book';
import { Slot } from '@parlour/core';
import type { Journey } from '@parlour/magic-combat';
import { browserStorage, listen, type SiteStorage } from '@parlour/react';
import {
  act,
  beginReading,
  parseStory,
  resume,
  type Action,
  type Reading,
  type Story,
} from '@parlour/story';
import { keyOf } from '../bookmarks.ts';
import { LoadFailure } from '../loading/files.ts';
import { NO_FIGHTS, parseSaved, type Fights, type Saved } from './saved.ts';
import { Told, type Actions } from './told.ts';

/** Keeps one book's reading: it applies what the reader does, saves it, and follows other tabs. */
export class Teller implements Actions {
  /** What the reader should know of their saved reading. */
  trouble: Actions['trouble'] = null;
  private told: Told;
  private isFresh = true;
  private readonly slot: Slot<Saved>;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly book: Book,
    private readonly story: Story,
    key: string,
    private readonly site: SiteStorage | null,
  ) {
    this.slot = new Slot(site ?? browserStorage, key, parseSaved);
    this.told = new Told(this, book, story, beginReading(story), NO_FIGHTS);
    this.read();
  }

  isOf(book: Book | undefined): boolean {
    return book === this.book;
  }

  readonly getSnapshot = (): Told => this.told;

  readonly subscribe = (listener: () => void): (() => void) => {
    const read = (): void => void this.read();
    const stop = this.site?.subscribe(read) ?? listen(window, { storage: read, pageshow: read });
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      stop();
    };
  };

  /** False if it was refused, or if another tab had moved on, so that what the reader saw no longer holds. */
  act(action: Action, fights = this.fightsAfter(action)): boolean {
    const result = this.read() ? null : act(this.story, this.told.reading, action);
    if (result?.ok) {
      this.trouble = this.slot.write({ ...result.value, fights }) ? null : 'unsaved';
      this.show(result.value, fights);
    }
    return result?.ok === true;
  }

  goOn(): boolean {
    return this.act({ type: 'next', visit: this.told.view.visits.length - 1 });
  }

  /** A book may have become a story since it was bookmarked. Its reader keeps as much of their place as the story allows. */
  catchUp(chapter: number): void {
    let { reading } = this.told;
    for (let visit = 0; this.isFresh && visit < chapter; visit += 1) {
      const result = act(this.story, reading, { type: 'next', visit });
      reading = result.ok ? result.value : reading;
    }
    if (reading !== this.told.reading) {
      this.show(reading, NO_FIGHTS);
    }
  }

  /** Tells of a move in a fight. */
  fought({ energy, beaten, unfinished }: Journey): void {
    const { fights, view } = this.told;
    const visits = new Map(fights.beaten);
    this.act(
      { type: 'energy', energy },
      { unfinished, beaten: beaten.map((id) => [id, visits.get(id) ?? view.visits.length - 1]) },
    );
  }

  /** Tells each `[[enemy: …]]` line that can still hear of it how a fight with its enemy ended. */
  settle(enemy: string, type: 'win' | 'fail'): void {
    this.told.view.visits.forEach((view, visit) =>
      this.told.linesOf(view).forEach((own, line) => {
        if (view.isOpen && own.kind === 'enemy' && own.id === enemy) {
          this.act({ type, visit, line });
        }
      }),
    );
  }

  private fightsAfter(action: Action): Fights {
    const { fights } = this.told;
    if (action.type === 'take-back') {
      return {
        unfinished: null,
        beaten: fights.beaten.filter(([, visit]) => visit <= action.visit),
      };
    }
    return action.type === 'restart' ? NO_FIGHTS : fights;
  }

  /** Whether the saved reading has changed. */
  private read(): boolean {
    const saved = this.slot.readIfChanged();
    if (saved?.ok) {
      const { fights, ...reading } = saved.value;
      this.show(resume(this.story, reading), fights);
    } else if (saved) {
      this.trouble = 'unreadable';
    }
    return saved?.ok === true;
  }

  private show(reading: Reading, fights: Fights): void {
    this.isFresh = false;
    this.told = new Told(this, this.book, this.story, reading, fights);
    this.listeners.forEach((listener) => listener());
  }
}

/** Opens a book's story, once a site's storage has answered or has been waited for long enough. */
export async function openStory(
  book: Book,
  folder: string,
  site: SiteStorage | null,
): Promise<Teller> {
  const story = parseStory(book.story);
  if (!story.ok || story.value.chapters.length !== book.chapters.length) {
    throw new LoadFailure(
      !story.ok && story.reason === 'story-newer' ? 'book-newer' : 'book-corrupt',
    );
  }
  const key = `parlour:story:${keyOf(folder)}`;
  if (site?.statusOf(key) === 'reading') {
    await new Promise<void>((resolve) => {
      const stop = site.subscribe(() => {
        if (site.statusOf(key) !== 'reading') {
          stop();
          resolve();
        }
      });
    });
  }
  return new Teller(book, story.value, key, site);
}
