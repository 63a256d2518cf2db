import type { Relation } from './state.ts';

export interface Reckoning {
  relation: Relation;
  sum: string;
}

/** How a takes b without help. */
export function reckonAlone(a: number, b: number): Reckoning | null {
  if (a === b) {
    return { relation: 'equality', sum: `${a} = ${b}` };
  }
  if (a % b === 0) {
    return { relation: 'multiple', sum: `${a} = ${a / b} × ${b}` };
  }
  return b % a === 0 ? { relation: 'divisor', sum: `${b / a} × ${a} = ${b}` } : null;
}

/** How a and h, in either order, make b by adding or subtracting. */
export function reckonBySum(a: number, h: number, b: number): Reckoning | null {
  if (a + h === b) {
    return { relation: 'sum', sum: `${a} + ${h} = ${b}` };
  }
  return Math.abs(a - h) === b
    ? { relation: 'difference', sum: `${Math.max(a, h)} − ${Math.min(a, h)} = ${b}` }
    : null;
}

/** How a makes b when multiplied or divided by h. */
export function reckonByProduct(a: number, h: number, b: number): Reckoning | null {
  if (a * h === b) {
    return { relation: 'product', sum: `${a} × ${h} = ${b}` };
  }
  return a === b * h ? { relation: 'ratio', sum: `${a} ÷ ${h} = ${b}` } : null;
}

/** How the two partners of a modern ambush make b. */
export const reckonAmbush = (a: number, h: number, b: number): Reckoning | null =>
  reckonBySum(a, h, b) ?? reckonByProduct(a, h, b) ?? reckonByProduct(h, a, b);

/** The first answer that is not `null`. */
export function firstOf<Item, Found>(
  items: readonly Item[],
  find: (item: Item, at: number) => Found | null,
): Found | null {
  for (let at = 0; at < items.length; at += 1) {
    const found = find(items[at] as Item, at);
    if (found) {
      return found;
    }
  }
  return null;
}
