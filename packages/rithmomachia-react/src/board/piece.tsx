import { useAbacusSettings } from '@parlour/abacus-react';
import { Replaceable } from '@parlour/react';
import { totalOf, type Piece, type Rules } from '@parlour/rithmomachia';
import { memo, type ReactElement } from 'react';
import { Beads } from './beads.tsx';

const OUTLINES = {
  circle: 'M6 50a44 44 0 1 0 88 0 44 44 0 1 0-88 0',
  triangle: 'M43 8q7-10 14 0 24 34 39 73 4 11-8 11H12Q0 92 4 81 19 42 43 8',
  square: 'M15 8h70q7 0 7 7v70q0 7-7 7H15q-7 0-7-7V15q0-7 7-7',
  pyramid: 'M15 4h70l11 11v70L85 96H15L4 85V15z',
};

const FACES = [
  [29, 31],
  [71, 31],
  [29, 71],
  [71, 71],
] as const;

export interface PieceRendererProps {
  piece: Pick<Piece, 'side' | 'shape' | 'numbers'>;
  /** A modern pyramid shows its four faces, and a classical one its total. Default: modern. */
  rules?: Rules;
  /** Default: the device's abacus settings. */
  useNativeAbacusNumbers?: boolean;
}

/** What a site's own `Piece` is given. */
export type PieceProps = Required<Pick<PieceRendererProps, 'piece' | 'rules'>>;

/** One piece, filling its box. It is hidden from screen readers, so name it nearby. */
export const PieceRenderer = memo(function PieceRenderer(props: PieceRendererProps): ReactElement {
  const [settings] = useAbacusSettings();
  const { piece, rules = 'modern', useNativeAbacusNumbers = settings.nativeAbacusNumbers } = props;
  const { side, shape, numbers } = piece;
  const hasFaces = shape === 'pyramid' && rules === 'modern';
  const isTriangle = shape === 'triangle';

  const numberAt = (value: number, x: number, y: number, size: number): ReactElement =>
    useNativeAbacusNumbers ? (
      <g
        key={value}
        transform={`translate(${x} ${y}) scale(${hasFaces ? 0.6 : isTriangle ? 0.82 : 1.04})`}
      >
        <Beads value={value} />
      </g>
    ) : (
      <text key={value} x={x} y={y + size * 0.31} fontSize={size}>
        {value}
      </text>
    );
  const total = totalOf(piece);
  const size = (total > 99 ? 47 : 56) - (isTriangle ? 6 : 0);

  return (
    <Replaceable<PieceProps>
      name="Piece"
      boxClassName="parlour-rith-piece"
      props={{ piece, rules }}
    >
      <svg
        className="parlour-rith-piece"
        viewBox="0 0 100 100"
        aria-hidden="true"
        data-side={side}
        data-shape={shape}
      >
        <path className="parlour-rith-piece-edge" d={OUTLINES[shape]} transform="translate(0 4)" />
        <path className="parlour-rith-piece-top" d={OUTLINES[shape]} />
        {hasFaces ? (
          <>
            <path className="parlour-rith-piece-inlay" d="M50 6v88M6 50h88M50 44l6 6-6 6-6-6z" />
            {FACES.map(([x, y], face) => numberAt(numbers[face] ?? 0, x, y, 39))}
          </>
        ) : (
          <>
            {shape === 'pyramid' && (
              <path className="parlour-rith-piece-inlay" d="M10 10l8 8h64l8-8M10 90l8-8h64l8 8" />
            )}
            {numberAt(total, 50, isTriangle ? 64 : 50, size)}
          </>
        )}
      </svg>
    </Replaceable>
  );
});
