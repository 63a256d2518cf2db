import type { Enemy } from '@parlour/magic-combat';
import type { ReactElement, SVGProps } from 'react';
import { Creature, Landscape } from './art/scene.tsx';
import { COLOURS, Sigil } from './art/sigil.tsx';

const GOLEM: Pick<Enemy, 'magicType' | 'physicality'> = {
  magicType: ['Fire', 'Earth'],
  physicality: 'Heavy',
};

const SPELLS = [
  { element: 'Water', x: 52, y: 140 },
  { element: 'Trees', x: 40, y: 78 },
  { element: 'Lightning', x: 268, y: 140 },
  { element: 'Sun', x: 280, y: 78 },
] as const;

export function Illustration(props: SVGProps<SVGSVGElement>): ReactElement {
  return (
    <svg viewBox="0 0 320 200" {...props}>
      <Landscape enemy={GOLEM} width="320" height="200" />
      <Creature enemy={GOLEM} x="65" y="6" width="190" height="186" />
      {SPELLS.map(({ element, x, y }) => (
        <g key={element}>
          <circle cx={x} cy={y} r="20" fill="#160d0c" stroke={COLOURS[element]} strokeWidth="1.5" />
          <Sigil element={element} x={x - 12} y={y - 12} />
        </g>
      ))}
    </svg>
  );
}
