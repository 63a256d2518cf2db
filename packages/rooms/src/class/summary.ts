import type { Attempt, RoundResults } from './types.ts';

const attemptsIn = (rounds: RoundResults[]): Attempt[] =>
  rounds.flatMap(({ attempts }) => attempts);

/** Everything that was asked, with numbers in their order. */
export function itemsOf(rounds: RoundResults[]): string[] {
  const items = attemptsIn(rounds).flatMap(({ answers }) =>
    answers.flatMap(({ item }) => item ?? []),
  );
  return [...new Set(items)].sort(new Intl.Collator(undefined, { numeric: true }).compare);
}

interface ItemTally {
  item: string;
  /** Of children. */
  asked: number;
  missed: number;
}

/** The items that some child missed at least once, those that most missed first. */
export function hardestItems(rounds: RoundResults[]): ItemTally[] {
  const byItem = new Map<string, Map<string, boolean>>();
  for (const { child, answers } of attemptsIn(rounds)) {
    for (const { item, right } of answers) {
      if (item !== null) {
        const children = byItem.get(item) ?? new Map<string, boolean>();
        byItem.set(item, children.set(child, children.get(child) === true || !right));
      }
    }
  }
  return [...byItem]
    .map(([item, children]) => ({
      item,
      asked: children.size,
      missed: [...children.values()].filter(Boolean).length,
    }))
    .filter(({ missed }) => missed > 0)
    .sort((one, other) => other.missed - one.missed || one.asked - other.asked);
}

interface SlipTally {
  slip: string;
  count: number;
  /** How often each child made it. */
  children: Map<string, number>;
}

/** The named slips, commonest first. */
export function slipsOf(rounds: RoundResults[]): SlipTally[] {
  const bySlip = new Map<string, SlipTally>();
  for (const { child, answers } of attemptsIn(rounds)) {
    for (const slip of answers.flatMap((answer) => answer.slip ?? [])) {
      const { count = 0, children = new Map<string, number>() } = bySlip.get(slip) ?? {};
      children.set(child, (children.get(child) ?? 0) + 1);
      bySlip.set(slip, { slip, count: count + 1, children });
    }
  }
  return [...bySlip.values()].sort((one, other) => other.count - one.count);
}
