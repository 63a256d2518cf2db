export type Progression = 'arithmetic' | 'geometric' | 'harmonic';

/** The kind of progression that three different numbers form about their middle term, if any. */
export function progressionOf(x: number, middle: number, y: number): Progression | null {
  if (x === y) {
    return null;
  }
  if (2 * middle === x + y) {
    return 'arithmetic';
  }
  if (middle * middle === x * y) {
    return 'geometric';
  }
  return middle * (x + y) === 2 * x * y ? 'harmonic' : null;
}
