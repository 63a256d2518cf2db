import { digitsOf } from './rods.ts';
import { useText } from './text.ts';

const NAMED_PLACES = ['place0', 'place1', 'place2', 'place3'] as const;

export function useRodNames(): (place: number) => string {
  const t = useText();
  return (place) => t(NAMED_PLACES[place] ?? 'place', { number: place + 1 });
}

/** Describes the counted beads rod by rod, so that a listener has the same puzzle as a viewer. */
export function useBeadDescription(): (value: number, columns?: number | 'auto') => string {
  const t = useText();
  const rodName = useRodNames();
  function beads(digit: number): string {
    const ones = t('ones', { count: digit % 5 });
    if (digit % 5 === 0) {
      return t(digit === 5 ? 'five' : 'none');
    }
    return digit > 5 ? t('both', { ones }) : ones;
  }
  return (value, columns = 'auto') => {
    const rods = digitsOf(value, columns).map(
      (digit, rod, all) => `${rodName(all.length - 1 - rod)}: ${beads(digit)}.`,
    );
    return `${t('abacus')}. ${rods.join(' ')}`;
  };
}
