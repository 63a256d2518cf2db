import type { Book, Reach } from '@parlour/book';
import type { BookText } from '@parlour/book/search';
import type { Journey } from '@parlour/magic-combat';
import {
  hasNext,
  isShown,
  viewOf,
  type Action,
  type Line,
  type Reading,
  type Story,
  type StoryView,
  type VisitView,
} from '@parlour/story';
import type { Fights } from './saved.ts';

/** What the screens may do to a reading. `Teller` explains each. */
export interface Actions {
  readonly trouble: 'unreadable' | 'unsaved' | null;
  act(action: Action): boolean;
  goOn(): boolean;
  fought(journey: Journey): void;
  settle(enemy: string, type: 'win' | 'fail'): void;
}

/** The fewest chapters that lie between one and an end, whatever the conditions. */
function chaptersLeft({ chapters }: Story, from: number): number {
  const distances = new Map([[from, 0]]);
  for (const [chapter, distance] of distances) {
    const own = chapters[chapter];
    if (!own) {
      return distance - 1;
    }
    if (distance > 0 && own.lines.some(({ kind }) => kind === 'ending')) {
      return distance;
    }
    const ways = hasNext(own)
      ? [chapter + 1]
      : own.lines.flatMap((line) => (line.kind === 'choice' ? line.to : []));
    ways.filter((to) => !distances.has(to)).forEach((to) => distances.set(to, distance + 1));
  }
  return 1;
}

/** A reading at one moment, and all that the reader's screens ask of it. */
export class Told {
  readonly view: StoryView;
  readonly reach: Reach;
  /** By chapter, the number of its latest visit, which is the one that its tab shows. */
  private readonly latest = new Map<number, number>();

  constructor(
    readonly teller: Actions,
    book: Book,
    readonly story: Story,
    readonly reading: Reading,
    readonly fights: Fights,
  ) {
    this.view = viewOf(story, reading);
    this.view.visits.forEach(({ chapter }, visit) => {
      this.latest.delete(chapter);
      this.latest.set(chapter, visit);
    });
    const tabs = [...this.latest.keys(), book.chapters.length];
    const pictures = book.pictures
      .flatMap(({ chapter, at = 0 }, picture) =>
        this.shows(chapter, at) ? { picture, visit: this.visitTo(chapter) } : [],
      )
      .sort((a, b) => a.visit - b.visit)
      .map(({ picture }) => picture);
    this.reach = { tabs, pictures, next: this.view.hasNext ? this.view.chapter + 1 : null };
  }

  /** The chapter where the reader is. */
  get here(): number {
    return this.view.chapter;
  }

  get isOver(): boolean {
    return this.view.ending !== null || this.reach.next === this.story.chapters.length;
  }

  visitTo(chapter: number): number {
    return this.latest.get(chapter) ?? -1;
  }

  linesOf({ chapter }: VisitView): Line[] {
    return this.story.chapters[chapter]?.lines ?? [];
  }

  /** Whether the chapter has something for the reader to do before they go on. */
  waitsIn(chapter: number): boolean {
    const visit = this.view.visits[this.visitTo(chapter)];
    const isOpen = (line: number): boolean => {
      const own = visit && this.linesOf(visit)[line];
      return (
        !!own &&
        /^(riddle|quiz|game|enemy)$/.test(own.kind) &&
        !visit.won.includes(line) &&
        ('question' in own || 'gives' in own)
      );
    };
    return (
      chapter === this.here && !this.isOver && (!this.view.hasNext || this.view.shown.some(isOpen))
    );
  }

  /** How far along its own path a tab is, from 0 to 100. */
  percentAt(tab: number): number {
    const { visits } = this.view;
    const left = this.isOver ? 0 : Math.max(1, chaptersLeft(this.story, this.here));
    return (100 * (this.visitTo(tab) + 1 || visits.length)) / (visits.length + left);
  }

  /** The text with all that is unreached left blank. Notes go too, since the text that cites them may be unreached. */
  reachedOf(text: BookText): BookText {
    const chapters = text.chapters.map(({ title, blocks }, chapter) => {
      const { blocks: count = 0 } = this.story.chapters[chapter] ?? {};
      return this.latest.has(chapter)
        ? {
            title,
            blocks: blocks.map((block, at) => (at < count && this.shows(chapter, at) ? block : '')),
          }
        : { title: '', blocks: [] };
    });
    return { ...text, chapters };
  }

  private shows(chapter: number, block: number): boolean {
    const visit = this.view.visits[this.visitTo(chapter)];
    return visit !== undefined && isShown(visit, block);
  }
}
