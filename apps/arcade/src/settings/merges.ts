// How two devices' values are joined. This needs the games' rules, so it loads only for an import.
import { bookmarkAt, withBookmark, type Progress } from '@parlour/book';
import type { Game, Match } from '@parlour/core';
import type { Merge, MergeFor } from '@parlour/core/backup';
import { isBetter } from '@parlour/memory-pairs';
import { isBetter as isBetterRecall } from '@parlour/memory-quiz';
import { mergeRecords, recordsSchema, type Tries } from '@parlour/minesweeper/records';
import { replaysSchema } from '@parlour/minesweeper/replays';
import * as v from 'valibot';
import { kindOf, type Joined } from './carried.ts';

const keepOurs: Merge = (ours) => ours;

/** Joins the values inside `{ format: 1, value }`. */
function inside<Value>(merge: (ours: Value, theirs: Value) => Value): Merge {
  const wrapping = v.object({ format: v.literal(1), value: v.unknown() });
  const valueOf = (stored: unknown): Value => v.parse(wrapping, stored).value as Value;
  return (ours, theirs) => ({ format: 1, value: merge(valueOf(ours), valueOf(theirs)) });
}

const union = <Item>(ours: Item[], theirs: Item[]): Item[] => [
  ...new Map([...ours, ...theirs].map((item) => [JSON.stringify(item), item])).values(),
];

const fillIn = inside<object>((ours, theirs) => ({ ...ours, ...theirs, ...ours }));

function laterBookmarks(ours: Progress, theirs: Progress): Progress {
  return Object.keys(theirs).reduce((merged, page) => {
    const [here, there] = [bookmarkAt(merged, page), bookmarkAt(theirs, page)];
    return there && (!here || there.ts > here.ts) ? withBookmark(merged, page, there) : merged;
  }, ours);
}

/** Joins two lists of personal bests, each by the name of its settings. */
const better = <Best>(beats: (best: Best, other: Best | undefined) => boolean): Merge =>
  inside<Record<string, Best>>((ours, theirs) => ({
    ...ours,
    ...Object.fromEntries(Object.entries(theirs).filter(([name, best]) => beats(best, ours[name]))),
  }));

type Days = { begun: string | null; done: string[] };

const MERGES: Record<Exclude<Joined, 'save'>, Merge> = {
  records: inside((ours, theirs) =>
    mergeRecords(v.parse(recordsSchema, ours), v.parse(recordsSchema, theirs)),
  ),
  // The game drops those that have lost their place when it next keeps one.
  replays: inside((ours, theirs) => ({
    ...v.parse(replaysSchema, theirs),
    ...v.parse(replaysSchema, ours),
  })),
  tries: inside<Tries>((ours, theirs) => ({ ...ours, tried: union(ours.tried, theirs.tried) })),
  bests: better(isBetter),
  recalls: better(isBetterRecall),
  days: inside<Days>((ours, theirs) => ({ ...ours, done: union(ours.done, theirs.done) })),
  runs: inside<{ seed: string }[]>((ours, theirs) => [
    ...ours,
    ...theirs.filter(({ seed }) => !ours.some((tried) => tried.seed === seed)),
  ]),
  decks: inside(union),
  steps: inside(union),
  levels: inside(union),
  puzzles: fillIn,
  places: fillIn,
  unfinished: fillIn,
  reading_progress: (ours, theirs) => laterBookmarks(ours as Progress, theirs as Progress),
};

type Rules = Pick<Game<unknown, unknown, unknown, unknown>, 'id' | 'outcome'>;

/** A match that is under way here is never replaced. `onKept` hears of each that stood in the way. */
export function mergesFor(games: Rules[], onKept: () => void = () => {}): MergeFor {
  function isUnderWay(save: unknown): boolean {
    const { match } = save as { match: Match<unknown, unknown> };
    return match.revision > 0 && !games.find(({ id }) => id === match.game)?.outcome(match.state);
  }
  const mergeSaves: Merge = (ours, theirs) => {
    if (!isUnderWay(theirs) || JSON.stringify(ours) === JSON.stringify(theirs)) {
      return ours;
    }
    if (!isUnderWay(ours)) {
      return theirs;
    }
    onKept();
    return ours;
  };
  const merges = { ...MERGES, save: mergeSaves, plain: keepOurs };
  return (key) => {
    const kind = kindOf(key);
    return kind && merges[kind];
  };
}
