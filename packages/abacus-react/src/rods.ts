/** More would pass the whole numbers that JavaScript holds exactly. */
const MOST_RODS = 15;

/** The digit on each rod, from the left. Rods are added rather than a digit lost. */
export function digitsOf(value: number, columns: number | 'auto'): number[] {
  if (!Number.isInteger(value) || value < 0 || value >= 10 ** MOST_RODS) {
    throw new RangeError(
      `An abacus shows a whole number from 0, of up to ${MOST_RODS} digits, not ${value}.`,
    );
  }
  if (columns !== 'auto' && !(Number.isInteger(columns) && columns >= 1 && columns <= MOST_RODS)) {
    throw new RangeError(`An abacus has 1 to ${MOST_RODS} columns, or "auto", not ${columns}.`);
  }
  return Array.from(String(value).padStart(columns === 'auto' ? 1 : columns, '0'), Number);
}

/** `'five'` is the bead above the beam. The one-beads count from 1, nearest the beam. */
export type Bead = 'five' | 1 | 2 | 3 | 4;

export const BEADS: Bead[] = ['five', 1, 2, 3, 4];

export const isCounted = (digit: number, bead: Bead): boolean =>
  bead === 'five' ? digit >= 5 : bead <= digit % 5;

/** The digit after pushing a bead, which takes along those in its way. */
export function push(digit: number, bead: Bead): number {
  if (bead === 'five') {
    return (digit + 5) % 10;
  }
  return digit - (digit % 5) + (isCounted(digit, bead) ? bead - 1 : bead);
}
