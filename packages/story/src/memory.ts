// What the check need remember on entering a chapter. Forgetting the rest changes no finding.
import { comparisonsIn, type Names } from './condition.ts';
import { ENERGY, hasNext, linesOf, testedBy, type Story } from './story.ts';

/** The chapters that one may lead to, whatever the conditions. */
export function waysFrom({ chapters }: Story, chapter: number): number[] {
  const own = chapters[chapter];
  if (own && hasNext(own)) {
    return chapter + 1 < chapters.length ? [chapter + 1] : [];
  }
  return own?.lines.flatMap((line) => (line.kind === 'choice' ? line.to : [])) ?? [];
}

/** By chapter, the names that it or any chapter after it tests. */
function testedFrom(story: Story): Set<string>[] {
  const sources = story.chapters.map((): number[] => []);
  story.chapters.forEach((_, from) =>
    waysFrom(story, from).forEach((to) => sources[to]?.push(from)),
  );
  const tested = story.chapters.map(() => new Set<string>());
  const waiting = story.chapters.flatMap(({ lines }, chapter) =>
    lines.flatMap(testedBy).map((name) => ({ chapter, name })),
  );
  for (const { chapter, name } of waiting) {
    if (!tested[chapter]?.has(name)) {
      tested[chapter]?.add(name);
      sources[chapter]?.forEach((source) => waiting.push({ chapter: source, name }));
    }
  }
  return tested;
}

/** By name, the least and the greatest value that a condition can tell from those beyond it. */
function boundsOf(story: Story): Map<string, [number, number]> {
  const bounds = new Map<string, [number, number]>();
  const widen = (name: string, low: number, high: number): void => {
    const [least, most] = bounds.get(name) ?? [0, 0];
    bounds.set(name, [Math.min(least, low), Math.max(most, high)]);
  };
  for (const line of linesOf(story)) {
    for (const sides of 'condition' in line ? comparisonsIn(line.condition) : []) {
      const number = sides.find((side) => typeof side === 'number');
      for (const name of sides.filter((side) => typeof side === 'string')) {
        widen(name, (number ?? -Infinity) - 1, (number ?? Infinity) + 1);
      }
    }
    // A count that can turn back must be followed however far it goes.
    if (line.kind === 'add') {
      widen(line.name, line.amount > 0 ? -Infinity : 0, line.amount < 0 ? Infinity : 0);
    }
  }
  return bounds;
}

/** More energy than a fight is taken to leave, unless a condition asks for more. */
const USUAL_ENERGY = 10;

export interface Memory {
  /** The values that matter from this chapter on, in a fixed order. */
  pack(chapter: number, names: Names): number[];
  unpack(chapter: number, values: number[]): Names;
  matters(chapter: number, name: string): boolean;
  /** The most energy that is worth trying after a fight. */
  mostEnergy: number;
  /** Without a gate that may let a reader through, failures need not be remembered. */
  hasLenientGate: boolean;
}

export function memoryOf(story: Story): Memory {
  const tested = testedFrom(story);
  const lists = tested.map((names) => [...names]);
  const bounds = boundsOf(story);
  const asked = linesOf(story)
    .flatMap((line) => ('condition' in line ? comparisonsIn(line.condition) : []))
    .flatMap((sides) =>
      sides.includes(ENERGY) ? sides.filter((side) => typeof side === 'number') : [],
    );
  return {
    pack: (chapter, names) =>
      (lists[chapter] ?? []).map((name) => {
        const [least, most] = bounds.get(name) ?? [0, 0];
        return Math.max(least, Math.min(names.get(name) ?? 0, most));
      }),
    unpack: (chapter, values) =>
      new Map(lists[chapter]?.map((name, place) => [name, values[place] ?? 0])),
    matters: (chapter, name) => tested[chapter]?.has(name) ?? false,
    hasLenientGate: linesOf(story).some((line) => line.kind === 'gate' && !line.isStrict),
    mostEnergy: asked.reduce((most, number) => Math.max(most, number + 1), USUAL_ENERGY),
  };
}
