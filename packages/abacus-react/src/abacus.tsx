import { useId, useState, type ReactElement } from 'react';
import { useBeadDescription } from './description.ts';
import { FRAME, geometryOf } from './geometry.ts';
import { Rod } from './rod.tsx';
import { digitsOf } from './rods.ts';
import { useAbacusSettings, type BeadShape, type ColorScheme } from './settings.tsx';
import { useText } from './text.ts';

export interface AbacusProps {
  /** A whole number of up to 15 digits. Default 0. */
  value?: number;
  /** The number of rods. A value that needs more gets more. Default `auto`. */
  columns?: number | 'auto';
  /** This and the next two default to the device's settings. */
  beadShape?: BeadShape;
  colorScheme?: ColorScheme;
  hideInactiveBeads?: boolean;
  /** At 1, a rod is 45 px wide. */
  scaleFactor?: number;
  interactive?: boolean;
  /** Writes each rod's digit below it. */
  showNumbers?: boolean;
  /** Writes on each bead that counts what it is worth, on the three rods to the right. */
  showBeadValues?: boolean;
  /** Beads slide to a new value. Default `true`. */
  animated?: boolean;
  /** With this the parent owns the value. Without it an interactive abacus keeps its own. */
  onValueChange?: (value: number) => void;
  /** Reading it is the task, so its accessible name describes the beads and not the number. */
  puzzle?: boolean;
  className?: string;
}

const PIXELS_PER_UNIT = 1.5;
const NUMBERS_HEIGHT = 19;

/** A soroban: on each rod, a five-bead above the beam and four one-beads below. */
export function Abacus(props: AbacusProps): ReactElement {
  const [settings] = useAbacusSettings();
  const {
    columns = 'auto',
    beadShape = settings.beadShape,
    colorScheme = settings.colorScheme,
    hideInactiveBeads = settings.hideInactiveBeads,
    scaleFactor = 1,
    interactive = false,
    showNumbers = false,
    showBeadValues = false,
    animated = true,
    onValueChange,
    puzzle,
    className,
  } = props;
  const t = useText();
  const describe = useBeadDescription();
  const sheen = `parlour-sheen-${useId().replace(/\W/g, '')}`;

  const [pushed, setPushed] = useState<{ from?: number; to: number; rods: number } | null>(null);
  const isOwn =
    pushed && (props.value === undefined || (!onValueChange && pushed.from === props.value));
  const value = isOwn ? pushed.to : (props.value ?? 0);
  // An automatic rod stays once it has been used, rather than vanish under the finger.
  const digits = digitsOf(value, columns === 'auto' && pushed ? pushed.rods : columns);
  const geometry = geometryOf(beadShape, digits.length);
  const { width, beam } = geometry;
  const height = geometry.height + (showNumbers ? NUMBERS_HEIGHT : 0);

  function change(rod: number, digit: number): void {
    const to = Number(digits.map((old, at) => (at === rod ? digit : old)).join(''));
    if (to !== value) {
      setPushed({ from: props.value, to, rods: digits.length });
      onValueChange?.(to);
    }
  }

  return (
    <svg
      className={className ? `parlour-abacus ${className}` : 'parlour-abacus'}
      viewBox={`0 0 ${width} ${height}`}
      width={width * PIXELS_PER_UNIT * scaleFactor}
      height={height * PIXELS_PER_UNIT * scaleFactor}
      role={interactive ? 'group' : 'img'}
      aria-label={puzzle ? describe(value, columns) : t('showing', { value })}
      data-animated={animated ? '' : undefined}
      data-hide-inactive={hideInactiveBeads ? '' : undefined}
    >
      <linearGradient id={sheen} x2="0" y2="1">
        <stop stopColor="#fff" stopOpacity=".45" />
        <stop offset=".48" stopColor="#fff" stopOpacity=".08" />
        <stop offset=".52" stopOpacity=".04" />
        <stop offset="1" stopOpacity=".22" />
      </linearGradient>
      <rect className="parlour-abacus-frame" width={width} height={geometry.height} rx="7" />
      <rect
        x="1"
        y="1"
        width={width - 2}
        height={geometry.height - 2}
        rx="6"
        fill="none"
        stroke="#fff"
        strokeOpacity=".22"
        strokeWidth=".8"
      />
      <rect
        className="parlour-abacus-well"
        x={FRAME}
        y={FRAME}
        width={width - 2 * FRAME}
        height={geometry.height - 2 * FRAME}
        rx="2.5"
      />
      <rect className="parlour-abacus-beam" x={FRAME} width={width - 2 * FRAME} {...beam} />
      <g>
        {digits.map((digit, rod) => (
          <Rod
            key={digits.length - rod}
            {...{ geometry, digit, colorScheme, sheen, showBeadValues }}
            x={geometry.rodX(rod)}
            place={digits.length - 1 - rod}
            showNumber={showNumbers}
            onChange={interactive ? (next) => change(rod, next) : undefined}
          />
        ))}
      </g>
    </svg>
  );
}
