import type { Names } from './condition.ts';
import { keysOf } from './keys.ts';
import type { Reading, Visit } from './reading.ts';
import { changedBy, ENERGY, hasNext, isChallenge, type Story, type StoryChapter } from './story.ts';
import { change, FIRST_NAMES, walk, type Walk } from './walk.ts';

/** How often a reader must fail before a gate offers to let them through. */
const TRIES = 3;

/** The key under which a visit keeps the energy spent in a fight that is none of its lines. */
export const ELSEWHERE = '';

/** Lines are given by their numbers in the chapter. */
export interface VisitView extends Omit<Walk, 'names'> {
  chapter: number;
  /** As the visit left them. */
  names: Names;
  /** Challenges that were won, and gates that the reader was let through. */
  won: number[];
  /** By line, how often it was failed. */
  failed: number[];
  /** The choice that the reader took here. */
  chosen: number | null;
  /** Whether it leads on to the next chapter, or past the book's last. */
  hasNext: boolean;
  /** No choice has been made since, so its challenges can still be won. */
  isOpen: boolean;
}

/** Its own fields are those of the last visit, where the reader is. */
export interface StoryView extends VisitView {
  visits: VisitView[];
  /** Each name above 0, in the order gained. Energy and names that begin with `_` are not among them. */
  carried: [name: string, count: number][];
  energy: number;
  /** Whether the shut gate offers to let the reader through. */
  mayPass: boolean;
  /** The visit in which the last choice was made. */
  lastChoice: number | null;
}

const firstNames = ({ given = [] }: Reading): Names => new Map([...FIRST_NAMES, ...given]);

function viewOfVisit(
  story: Story,
  visit: Visit,
  before: Names,
): Omit<VisitView, 'chosen' | 'isOpen'> {
  const { chapterOf, lines } = keysOf(story);
  const chapter = chapterOf.get(visit.chapter) ?? 0;
  const own = story.chapters[chapter] as StoryChapter;
  const keys = lines[chapter] ?? [];
  const won = keys.flatMap((key, line) => (visit.won?.includes(key) ? line : []));
  const walked = walk(own, before, {
    hasWon: (line) => won.includes(line),
    wasLetThrough: (line) => won.includes(line),
    energyAfter: (line, energy) => energy + (visit.energy?.[keys[line] ?? ''] ?? 0),
  });
  change(walked.names, ENERGY, (walked.names.get(ENERGY) ?? 0) + (visit.energy?.[ELSEWHERE] ?? 0));
  const failed = keys.map((key) => visit.failed?.[key] ?? 0);
  return { ...walked, chapter, won, failed, hasNext: walked.gate === null && hasNext(own) };
}

/** How often the reader has failed at challenges whose prize the story tests. */
function triesIn(story: Story, { chapter, shown, failed }: VisitView): number {
  const lines = story.chapters[chapter]?.lines ?? [];
  return shown.reduce((sum, number) => {
    const line = lines[number];
    const matters = isChallenge(line) && keysOf(story).tested.has(changedBy(line) ?? '');
    return sum + (matters ? (failed[number] ?? 0) : 0);
  }, 0);
}

/** All that a screen needs. The reading must come from `beginReading`, `resume` or `act`. */
export function viewOf(story: Story, reading: Reading): StoryView {
  const afterChoice = reading.visits.map(({ via }) => via !== undefined).lastIndexOf(true);
  let names = firstNames(reading);
  const visits = reading.visits.map((visit, place): VisitView => {
    const view = viewOfVisit(story, visit, names);
    const chosen =
      keysOf(story).lines[view.chapter]?.indexOf(reading.visits[place + 1]?.via ?? '') ?? -1;
    names = view.names;
    return { ...view, chosen: chosen < 0 ? null : chosen, isOpen: place >= afterChoice };
  });
  const here = visits.at(-1) as VisitView;
  const gate = story.chapters[here.chapter]?.lines[here.gate ?? -1];
  const tries = visits
    .filter(({ isOpen }) => isOpen)
    .reduce((sum, visit) => sum + triesIn(story, visit), 0);
  return {
    ...here,
    visits,
    carried: [...names].filter(
      ([name, count]) => count > 0 && name !== ENERGY && !name.startsWith('_'),
    ),
    energy: names.get(ENERGY) ?? 0,
    mayPass: gate?.kind === 'gate' && !gate.isStrict && tries >= TRIES,
    lastChoice: afterChoice > 0 ? afterChoice - 1 : null,
  };
}

/** Whether a top-level element of the chapter is shown in a visit. A note counts as shown. */
export const isShown = ({ hidden }: Pick<VisitView, 'hidden'>, block: number): boolean =>
  !hidden.some(([from, to]) => block >= from && block < to);
