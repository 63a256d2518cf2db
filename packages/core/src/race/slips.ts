/** The mistakes that learners of the abacus commonly make. */
export type Slip =
  /** 7 taken for 2. */
  | 'five-missed'
  /** 2 taken for 7. */
  | 'five-added'
  /** 7 taken for 3. */
  | 'five-as-one'
  /** 3 taken for 4. */
  | 'one-off'
  /** 27 taken for 72. */
  | 'rods-swapped'
  /** 30 taken for 3, or 205 for 25. */
  | 'wrong-rod';

function slipOnRod(wanted: number, given: number): Slip | null {
  if (Math.abs(wanted - given) === 5) {
    return given < wanted ? 'five-missed' : 'five-added';
  }
  if (wanted >= 5 && given === wanted - 4) {
    return 'five-as-one';
  }
  // 4 and 5 share no bead.
  return Math.abs(wanted - given) === 1 && wanted >= 5 === given >= 5 ? 'one-off' : null;
}

const withoutZeros = (number: number): string => String(number).replaceAll('0', '');

/** The slip that turns the wanted number into the given one, if one slip explains it. */
export function nameSlip(wanted: number, given: number): Slip | null {
  if (wanted === given || ![wanted, given].every((each) => Number.isInteger(each) && each >= 0)) {
    return null;
  }
  const width = String(Math.max(wanted, given)).length;
  const digitAt = (number: number, rod: number): number => Math.floor(number / 10 ** rod) % 10;
  const rods = Array.from({ length: width }, (_, rod): [number, number] => [
    digitAt(wanted, rod),
    digitAt(given, rod),
  ]).filter(([one, other]) => one !== other);
  if (withoutZeros(wanted) === withoutZeros(given)) {
    return 'wrong-rod';
  }
  const [first, second] = rods;
  if (rods.length === 2 && first?.[0] === second?.[1] && first?.[1] === second?.[0]) {
    return 'rods-swapped';
  }
  const [slip = null, ...others] = new Set(rods.map((rod) => slipOnRod(...rod)));
  // A child who misreads the five-bead does so on every rod. Two miscounts are no one slip.
  return others.length > 0 || (slip === 'one-off' && rods.length > 1) ? null : slip;
}
