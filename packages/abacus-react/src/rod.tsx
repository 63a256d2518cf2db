import { isModified } from '@parlour/react';
import type { KeyboardEvent, ReactElement } from 'react';
import { beadColour } from './colours.ts';
import { useRodNames } from './description.ts';
import { FRAME, type Geometry } from './geometry.ts';
import { BEADS, isCounted, push } from './rods.ts';
import type { ColorScheme } from './settings.tsx';

interface RodProps {
  geometry: Geometry;
  x: number;
  /** 0 for the ones. */
  place: number;
  digit: number;
  colorScheme: ColorScheme;
  /** The id of the gradient that rounds a bead. */
  sheen: string;
  showNumber: boolean;
  showBeadValues: boolean;
  onChange?: (digit: number) => void;
}

/** A larger worth would not fit on its bead. */
const HUNDREDS = 2;

function digitAfter(key: string, digit: number): number | undefined {
  const digits: Record<string, number> = {
    ArrowUp: Math.min(digit + 1, 9),
    ArrowDown: Math.max(digit - 1, 0),
    Home: 0,
    End: 9,
  };
  return /^\d$/.test(key) ? Number(key) : digits[key];
}

export function Rod(props: RodProps): ReactElement {
  const { geometry, x, place, digit, colorScheme, sheen, showNumber, onChange } = props;
  const { height, pitch, beadHeight, outline, beam } = geometry;
  const rodName = useRodNames();

  function onKeyDown(event: KeyboardEvent<SVGGElement>): void {
    const { key, currentTarget } = event;
    const next = digitAfter(key, digit);
    const neighbour = {
      ArrowLeft: currentTarget.previousSibling,
      ArrowRight: currentTarget.nextSibling,
    }[key];
    if (isModified(event) || (next === undefined && neighbour === undefined)) {
      return;
    }
    event.preventDefault();
    if (next !== undefined) {
      onChange?.(next);
    }
    (neighbour as SVGGElement | null | undefined)?.focus();
  }

  const spinButton = onChange && {
    role: 'spinbutton',
    tabIndex: 0,
    // Preact keeps that capital, which an SVG element ignores.
    ref: (rod: SVGGElement | null) => rod?.setAttribute('tabindex', '0'),
    'aria-label': rodName(place),
    'aria-valuemin': 0,
    'aria-valuemax': 9,
    'aria-valuenow': digit,
    onKeyDown,
  };

  return (
    <g className="parlour-abacus-rod" transform={`translate(${x})`} {...spinButton}>
      <rect
        className="parlour-abacus-focus"
        x={1 - pitch / 2}
        y={FRAME}
        width={pitch - 2}
        height={height - 2 * FRAME}
        rx="3"
      />
      <path
        className="parlour-abacus-stick"
        d={`M0 ${FRAME}V${beam.y}m0 ${beam.height}V${height - FRAME}`}
      />
      {place % 3 === 0 && <circle cy={beam.y + beam.height / 2} r="1.3" fill="#fff" />}
      {BEADS.map((bead) => (
        <g
          key={bead}
          className="parlour-abacus-bead"
          data-bead={bead}
          data-counted={isCounted(digit, bead) ? '' : undefined}
          style={{
            transform: `translateY(${geometry.beadY(digit, bead)}px)`,
            color: beadColour(colorScheme, place, bead),
          }}
          onClick={onChange && (() => onChange(push(digit, bead)))}
        >
          <path d={outline} />
          <path d={outline} fill={`url(#${sheen})`} />
          {props.showBeadValues && place <= HUNDREDS && isCounted(digit, bead) && (
            <text className="parlour-abacus-worth" y="2.7" aria-hidden="true">
              {(bead === 'five' ? 5 : 1) * 10 ** place}
            </text>
          )}
          {onChange && (
            <rect
              x={-pitch / 2}
              y={-beadHeight / 2}
              width={pitch}
              height={beadHeight}
              fill="transparent"
            />
          )}
        </g>
      ))}
      {showNumber && (
        <text className="parlour-abacus-number" y={height + 15}>
          {digit}
        </text>
      )}
    </g>
  );
}
