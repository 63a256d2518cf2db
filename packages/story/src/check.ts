// Explores every way through a story.
import type { Names } from './condition.ts';
import { keysOf } from './keys.ts';
import { memoryOf, waysFrom, type Memory } from './memory.ts';
import {
  changedBy,
  ENERGY,
  hasNext,
  testedBy,
  linesOf,
  type Line,
  type Story,
  type StoryChapter,
} from './story.ts';
import { FIRST_NAMES, walk, type Walk } from './walk.ts';

/** A state is a chapter with what the story remembers there, and what the reader wins in it. */
export const MOST_STATES = 50_000;

/** Chapters are given by their numbers. */
export interface Findings {
  states: number;
  /** If not, each finding still holds, but there may be more. */
  isComplete: boolean;
  /** How many chapters were seen. */
  reached: number;
  unreached: number[];
  unreachedEndings: { chapter: number; title: string }[];
  /** Where a reader may have no way on and nothing left to try, each with names that lead to it. */
  stuck: { chapter: number; names: [string, number][] }[];
  /** Where a reader may only go round in circles, never to reach an end. */
  circling: number[];
  neverSet: { chapter: number; name: string }[];
}

/** What the reader has done since their last choice. */
interface Efforts {
  /** They have left something unwon that they could go back to. */
  hasUntried: boolean;
  /** They have failed often enough to be let through a gate. */
  hasFailed: boolean;
}

const AFRESH: Efforts = { hasUntried: false, hasFailed: false };

interface State extends Efforts {
  chapter: number;
  values: number[];
  sources: State[];
  /** An end, or a place that is reported as stuck, can be reached from it. */
  canStop: boolean;
}

type Outcome = Walk & Efforts;

/** Each way that one visit can go. It counts through the reader's options as an odometer does. */
function* outcomesOf(story: Story, state: State, names: Names, memory: Memory): Generator<Outcome> {
  const chapter = story.chapters[state.chapter] as StoryChapter;
  const { tested } = keysOf(story);
  const { hasLenientGate } = memory;
  const picks: { taken: number; of: number }[] = [];
  do {
    let place = 0;
    let { hasUntried, hasFailed } = state;
    const pick = (of: number): number => (picks[place++] ??= { taken: 0, of }).taken;
    const walked = walk(chapter, names, {
      hasWon(line) {
        const matters = tested.has(changedBy(chapter.lines[line] as Line) ?? '');
        // It is won at once, left unwon or, where a gate would notice, won after failing.
        const way = matters ? pick(hasLenientGate && !hasFailed ? 3 : 2) : 0;
        hasUntried ||= way === 1;
        hasFailed ||= hasLenientGate && way > 0;
        return way !== 1;
      },
      wasLetThrough: () => hasFailed && pick(2) === 1,
      energyAfter: (_, before) =>
        memory.matters(state.chapter, ENERGY) ? pick(memory.mostEnergy + 1) : before,
    });
    yield { ...walked, hasUntried, hasFailed };
    for (let last = picks.at(-1); last && ++last.taken === last.of; last = picks.at(-1)) {
      picks.pop();
    }
  } while (picks.length > 0);
}

/** The chapters that choices and page turns lead to, whatever the conditions. */
function linkedChapters(story: Story): Set<number> {
  const linked = new Set([0]);
  linked.forEach((chapter) => waysFrom(story, chapter).forEach((to) => linked.add(to)));
  return linked;
}

function findNeverSet(story: Story): Findings['neverSet'] {
  const isSet = (line: Line): boolean => line.kind !== 'set' || line.value !== 0;
  const set = new Set([ENERGY, ...linesOf(story).filter(isSet).map(changedBy)]);
  return story.chapters.flatMap(({ lines }, chapter) =>
    [...new Set(lines.flatMap(testedBy))]
      .filter((name) => !set.has(name))
      .map((name) => ({ chapter, name })),
  );
}

function findCircling(states: State[]): number[] {
  const stopping = new Set(states.filter(({ canStop }) => canStop));
  stopping.forEach(({ sources }) => sources.forEach((source) => stopping.add(source)));
  const caught = states.filter((state) => !stopping.has(state) && !state.hasUntried);
  return [...new Set(caught.map(({ chapter }) => chapter))].sort((a, b) => a - b);
}

/** Takes each challenge as won and as lost, and a fight as leaving any energy. */
export function checkStory(story: Story, mostStates = MOST_STATES): Findings {
  const { chapters } = story;
  const memory = memoryOf(story);
  const states = new Map<string, State>();
  const reached = new Set<number>();
  const endings = new Set<Line | undefined>();
  const stuck = new Map<number, Names>();
  let count = 0;
  let isComplete = true;

  function enter(chapter: number, names: Names, efforts: Efforts, source?: State): void {
    const { hasUntried, hasFailed } = efforts;
    const values = memory.pack(chapter, names);
    const key = `${chapter} ${hasUntried} ${hasFailed} ${values.join()}`;
    const state = states.get(key) ?? {
      chapter,
      values,
      hasUntried,
      hasFailed,
      sources: [],
      canStop: false,
    };
    states.set(key, state);
    state.sources.push(...(source ? [source] : []));
  }

  enter(0, FIRST_NAMES, AFRESH);
  for (const state of states.values()) {
    const chapter = chapters[state.chapter] as StoryChapter;
    const before = memory.unpack(state.chapter, state.values);
    reached.add(state.chapter);
    for (const outcome of isComplete ? outcomesOf(story, state, before, memory) : []) {
      if (count === mostStates) {
        isComplete = false;
        break;
      }
      count += 1;
      const { names, choices, gate, ending, hasUntried } = outcome;
      const shut = chapter.lines[gate ?? -1];
      const mayPass = outcome.hasFailed && shut?.kind === 'gate' && !shut.isStrict;
      const goesOn = gate === null && hasNext(chapter);
      for (const line of choices.map((number) => chapter.lines[number])) {
        enter(line?.kind === 'choice' ? line.to : 0, names, AFRESH, state);
      }
      if (goesOn && state.chapter + 1 < chapters.length) {
        enter(state.chapter + 1, names, outcome, state);
      } else if (goesOn || ending !== null) {
        endings.add(chapter.lines[ending ?? -1]);
        state.canStop = true;
      } else if (choices.length === 0 && !hasUntried && !mayPass) {
        stuck.set(state.chapter, stuck.get(state.chapter) ?? before);
        state.canStop = true;
      }
    }
    // What was not explored may well lead to an end.
    state.canStop ||= !isComplete;
  }

  const possible = isComplete ? reached : linkedChapters(story);
  return {
    states: count,
    isComplete,
    reached: reached.size,
    unreached: [...chapters.keys()].filter((chapter) => !possible.has(chapter)),
    unreachedEndings: chapters.flatMap(({ lines }, chapter) =>
      lines.flatMap((line) =>
        line.kind === 'ending' && !(isComplete ? endings.has(line) : possible.has(chapter))
          ? { chapter, title: line.title }
          : [],
      ),
    ),
    stuck: [...stuck]
      .sort(([a], [b]) => a - b)
      .map(([chapter, names]) => ({ chapter, names: [...names] })),
    circling: findCircling([...states.values()]),
    neverSet: findNeverSet(story),
  };
}
