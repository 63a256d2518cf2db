import type { ReactElement, SVGProps } from 'react';

const BEAD = 'm-30 0 22-12h16l22 12-22 12h-16z';
const CHALK = {
  fill: 'none',
  strokeWidth: 5,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
} as const;

/** One rod that shows seven, and a slate that says why. */
export function Illustration(props: SVGProps<SVGSVGElement>): ReactElement {
  return (
    <svg viewBox="0 0 320 200" {...props}>
      <path d="M0 0h320v200H0z" fill="#dcf1c8" />
      <circle cx="286" cy="20" r="64" fill="#c8e8ab" />
      <path d="M0 168h320v32H0z" fill="#e9b477" />
      <g transform="rotate(3 215 100)">
        <path
          d="m176 140-12 44m88-44 12 44"
          stroke="#8a5528"
          strokeWidth="7"
          strokeLinecap="round"
        />
        <rect
          x="132"
          y="44"
          width="168"
          height="100"
          rx="8"
          fill="#27473d"
          stroke="#b57a3e"
          strokeWidth="7"
        />
        <g {...CHALK}>
          <path d="M168 78h-15l-2 14c20-6 22 22-1 17" stroke="#ffd84d" />
          <path d="M178 94h14m-7-7v14M234 89h15m-15 11h15" stroke="#d8e8e0" strokeWidth="4" />
          <path d="M204 84c3-11 22-7 15 6l-15 20h19" stroke="#8fd0ff" />
          <path d="M261 78h21l-14 33" stroke="#fff" />
        </g>
      </g>
      <g transform="rotate(-4 70 100)">
        <rect x="30" y="20" width="88" height="166" rx="10" opacity=".14" />
        <rect
          x="28"
          y="16"
          width="84"
          height="164"
          rx="6"
          fill="#fffaf0"
          stroke="#8a5528"
          strokeWidth="8"
        />
        <path d="M70 20v156" stroke="#c9ab7c" strokeWidth="4" />
        <path d="M32 60h76" stroke="#3b2a20" strokeWidth="7" />
        <path d={`M70 44${BEAD}`} fill="#f5b400" />
        <path d={`M70 76${BEAD}M70 101${BEAD}`} fill="#0072b2" />
        <path d={`M70 138${BEAD}M70 163${BEAD}`} fill="#e6dccd" />
      </g>
    </svg>
  );
}
