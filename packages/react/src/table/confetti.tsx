import type { CSSProperties, ReactElement } from 'react';

const GOLDEN_ANGLE = 137.5;

/** One burst from the middle of its parent. Give it a new `key` for another. */
export function Confetti({ pieces = 48 }: { pieces?: number }): ReactElement {
  return (
    <div className="parlour-confetti" aria-hidden="true">
      {Array.from({ length: pieces }, (_, piece) => {
        const style = {
          '--pl-angle': `${piece * GOLDEN_ANGLE}deg`,
          '--pl-reach': `${60 + 26 * Math.sqrt(piece * 2 + 1)}px`,
          '--pl-hue': (piece * 47) % 360,
        };
        return <i key={piece} style={style as CSSProperties} />;
      })}
    </div>
  );
}
