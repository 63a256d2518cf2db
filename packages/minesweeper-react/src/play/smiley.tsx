import type { MinesweeperStatus } from '@parlour/minesweeper';
import { memo, type ReactElement } from 'react';

const THUMB =
  'M19 22.5h2.2l2.5-5.6c1.7-.2 2.5 1 2.2 2.5l-.5 2.3h3.7c1.3 0 2 1 1.7 2.2l-1.2 5.2c-.3 1.1-1 1.7-2.2 1.7H19z';

/** The face on the new-game button: happy, thumbs up for a win, thumbs down for a loss. */
export const Smiley = memo(function Smiley({
  status,
}: {
  status: MinesweeperStatus;
}): ReactElement {
  const face = status === 'won' ? 'thumbs-up' : status === 'lost' ? 'thumbs-down' : 'happy';
  return (
    <svg
      viewBox="0 0 32 32"
      className="parlour-ms-smiley"
      data-face={face}
      aria-hidden="true"
      fill="none"
      stroke="#000"
      strokeWidth="1.5"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {face === 'happy' ? (
        <>
          <circle cx="16" cy="16" r="14" fill="#ffe21f" />
          <path d="M11.5 12v1.5M20.5 12v1.5" strokeWidth="3" />
          <path d="M9.5 19.5c3 5 10 5 13 0" />
        </>
      ) : (
        <circle cx="14" cy="14" r="13" fill="#ffe21f" />
      )}
      {face === 'thumbs-up' && (
        <>
          <path d="M4 9.5h20l-2.5 4.5h-5L14 10.5 11.5 14h-5z" fill="#000" />
          <path d="M8 18.5c2 3.5 6.5 4 9.5 1.5" />
          <path d={THUMB} fill="#fff" />
        </>
      )}
      {face === 'thumbs-down' && (
        <>
          <path d="m7.5 8.5 4 4m0-4-4 4m9-4 4 4m0-4-4 4M8.5 21c2-3.5 6-4 8.5-2" />
          <path d={THUMB} fill="#fff" transform="matrix(1 0 0 -1 0 48)" />
        </>
      )}
    </svg>
  );
});
