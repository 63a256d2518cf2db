import type { Bead } from './rods.ts';
import type { ColorScheme } from './settings.tsx';

/** Blue, vermilion, green, purple and ochre, which the common kinds of colour blindness keep apart. */
const PALETTE = ['#0072b2', '#d55e00', '#00855f', '#b5568f', '#a87400'];
const EBONY = '#3b2a20';

/** `place` is 0 for the ones' rod. */
export function beadColour(scheme: ColorScheme, place: number, bead: Bead): string {
  const index = {
    'place-value': place % PALETTE.length,
    'heaven-earth': bead === 'five' ? 1 : 0,
    alternating: place % 2,
    monochrome: -1,
  }[scheme];
  return PALETTE[index] ?? EBONY;
}
