/**
 * What the counted beads of a number are worth, from the left: 7 is 5 + 2, and 72 is 50 + 20 + 2.
 * A number that is only one-beads on one rod is counted bead by bead, so 30 is 10 + 10 + 10.
 */
export function termsOf(number: number): number[] {
  const groups = Array.from(String(number), Number).flatMap((digit, rod, digits) => {
    const unit = 10 ** (digits.length - 1 - rod);
    return [
      { worth: 5 * unit, beads: Math.floor(digit / 5) },
      { worth: unit, beads: digit % 5 },
    ].filter(({ beads }) => beads > 0);
  });
  const [only] = groups;
  return only && groups.length === 1
    ? Array.from({ length: only.beads }, () => only.worth)
    : groups.map(({ worth, beads }) => worth * beads);
}
