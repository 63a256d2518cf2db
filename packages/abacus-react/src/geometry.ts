import { isCounted, type Bead } from './rods.ts';
import type { BeadShape } from './settings.tsx';

export const FRAME = 5;
const BEAM = 5;
/** How far a bead slides. */
const TRAVEL = 11;

const SHAPES: Record<BeadShape, { pitch: number; height: number; outline: string }> = {
  diamond: { pitch: 30, height: 14, outline: 'M-13.5 0-3.5-6.6h7L13.5 0 3.5 6.6h-7z' },
  circle: { pitch: 27, height: 17, outline: 'M-8.2 0a8.2 8.2 0 1 0 16.4 0 8.2 8.2 0 1 0-16.4 0' },
  square: {
    pitch: 27,
    height: 16,
    outline: 'M-6-7.4H6q2.5 0 2.5 2.5v9.8q0 2.5-2.5 2.5H-6q-2.5 0-2.5-2.5v-9.8q0-2.5 2.5-2.5',
  },
};

export interface Geometry {
  width: number;
  height: number;
  /** From one rod to the next. */
  pitch: number;
  beadHeight: number;
  /** A bead's path, about its middle. */
  outline: string;
  beam: { y: number; height: number };
  rodX(rod: number): number;
  beadY(digit: number, bead: Bead): number;
}

export function geometryOf(shape: BeadShape, rods: number): Geometry {
  const { pitch, height, outline } = SHAPES[shape];
  const beamY = FRAME + height + TRAVEL;
  const width = 2 * FRAME + pitch * rods + 4;
  return {
    width,
    height: beamY + BEAM + 4 * height + TRAVEL + FRAME,
    pitch,
    beadHeight: height,
    outline,
    beam: { y: beamY, height: BEAM },
    rodX: (rod) => FRAME + 2 + pitch * (rod + 0.5),
    beadY(digit, bead) {
      const away = isCounted(digit, bead) ? 0 : TRAVEL;
      return bead === 'five'
        ? beamY - height / 2 - away
        : beamY + BEAM + (bead - 0.5) * height + away;
    },
  };
}
