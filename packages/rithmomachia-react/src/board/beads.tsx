import { useAbacusSettings } from '@parlour/abacus-react';
import type { ReactElement } from 'react';

const BEAD = 11.5;
const BEAM = -1.5 * BEAD;
/** From one rod to the next, by the number of digits. */
const PITCHES = [34, 27, 20];

/** A bead's path about its middle, from half its width. */
const OUTLINES = {
  diamond: (half: number) => `m${-half} 0 ${half - 3}-5h6l${half - 3} 5 ${3 - half} 5h-6z`,
  circle: (half: number) =>
    `m${-half} 0a${half} 5 0 1 0 ${2 * half} 0 ${half} 5 0 1 0${-2 * half} 0`,
  square: (half: number) => `m${1 - half}-4.3h${2 * half - 2}v8.6h${2 - 2 * half}z`,
};

/** A number as the beads that count, about the origin. A whole soroban would be too small to read. */
export function Beads({ value }: { value: number }): ReactElement {
  const [{ beadShape }] = useAbacusSettings();
  const digits = [...String(value)].map(Number);
  const pitch = PITCHES[digits.length - 1] ?? 0;
  const half = (digits.length * pitch) / 2;
  const rodX = (rod: number): number => (rod + 0.5) * pitch - half;
  const beads = digits.flatMap((digit, rod) => {
    const ones = Array.from({ length: digit % 5 }, (_, bead) => BEAM + 2 + (bead + 0.5) * BEAD);
    const heights = digit >= 5 ? [BEAM - 2 - BEAD / 2, ...ones] : ones;
    return heights.map((y) => `M${rodX(rod)} ${y}${OUTLINES[beadShape](pitch * 0.42)}`);
  });
  const rods = digits.map((_, rod) => `M${rodX(rod) - 0.8} -31h1.6v62h-1.6z`);
  return (
    <g className="parlour-rith-beads">
      <path d={rods.join('')} opacity=".3" />
      <rect x={-half} y={BEAM - 1.5} width={2 * half} height="3" fill="#d0562f" />
      <path d={beads.join('')} />
    </g>
  );
}
