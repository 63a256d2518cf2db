import { deal } from '@parlour/core';

/** In the order that they are learnt. */
export const STEPS = ['ones', 'five', 'five-and-ones', 'tens', 'two-rods', 'three-rods'] as const;

export type Step = (typeof STEPS)[number];

export interface Lesson {
  rods: number;
  /** What the step asks for, smallest first. */
  numbers: readonly number[];
  /** What the step opens by showing, in order. */
  demonstration: readonly number[];
}

const range = (from: number, to: number, by = 1): number[] =>
  Array.from({ length: (to - from) / by + 1 }, (_, at) => from + at * by);

export const LESSONS: Record<Step, Lesson> = {
  ones: { rods: 1, numbers: range(1, 4), demonstration: [1, 2, 3, 4] },
  five: { rods: 1, numbers: [5], demonstration: [1, 4, 5] },
  'five-and-ones': { rods: 1, numbers: range(6, 9), demonstration: [5, 6, 7, 9] },
  tens: { rods: 2, numbers: range(10, 90, 10), demonstration: [1, 10, 30, 50, 70] },
  'two-rods': { rods: 2, numbers: range(11, 99), demonstration: [20, 23, 27, 72] },
  'three-rods': { rods: 3, numbers: range(100, 999), demonstration: [100, 340, 346, 605] },
};

export const stepAfter = (step: Step): Step | undefined => STEPS[STEPS.indexOf(step) + 1];

/** Each number comes once before any comes again, and none twice running. */
function draw(numbers: readonly number[], count: number, random: () => number): number[] {
  const drawn: number[] = [];
  while (drawn.length < count) {
    const pack = deal(numbers, random, Math.min(numbers.length, count));
    drawn.push(...(pack[0] === drawn.at(-1) ? pack.reverse() : pack));
  }
  return drawn.slice(0, count);
}

export function dealNumbers(step: Step, count: number, random: () => number): number[] {
  if (step !== 'five') {
    return draw(LESSONS[step].numbers, count, random);
  }
  // Five alone could be answered without looking, so the numbers before it come between.
  return draw(LESSONS.ones.numbers, count, random)
    .flatMap((number) => [5, number])
    .slice(0, count);
}
