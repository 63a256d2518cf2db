import type { BoardMove, Capture } from '../rules/state.ts';

const PLY = /^([A-P][1-8])([-x])([A-P][1-8])((?:\*[A-P][1-8])*)$/;

/** `N1-D1`, or `N2xC2` for a landing, then `*E5` for each piece caught from a distance. */
export function writePly({ from, to }: BoardMove, captures: Capture[]): string {
  const afar = new Set(captures.flatMap(({ way, cell }) => (way === 'landing' ? [] : `*${cell}`)));
  return `${from}${captures[0]?.way === 'landing' ? 'x' : '-'}${to}${[...afar].join('')}`;
}

/** The move that a ply's notation names. Classical captures follow from the move alone. */
export function readPly(text: string, hasAmbushes: boolean): BoardMove | null {
  const [, from, , to, afar] = PLY.exec(text) ?? [];
  if (!from || !to) {
    return null;
  }
  return { type: 'move', from, to, ...(hasAmbushes && afar && { ambush: afar.slice(1, 3) }) };
}
