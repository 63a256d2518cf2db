import type { ReactElement, SVGProps } from 'react';

const CIRCLE = 'M-25 0a25 25 0 1 0 50 0 25 25 0 1 0-50 0';
const TRIANGLE = 'M-4-28q4-6 8 0 14 20 23 43 2 7-5 7h-44q-7 0-5-7 9-23 23-43';
const SQUARE = 'M-19-23h38q4 0 4 4v38q0 4-4 4h-38q-4 0-4-4v-38q0-4 4-4';

const PIECES = [
  { x: 40, y: 12, outline: SQUARE, number: 49, isWhite: false },
  { x: 100, y: 72, outline: CIRCLE, number: 25, isWhite: false },
  { x: 40, y: 132, outline: TRIANGLE, number: 12, isWhite: false },
  { x: 220, y: 72, outline: TRIANGLE, number: 9, isWhite: true },
  { x: 280, y: 132, outline: CIRCLE, number: 16, isWhite: true },
  { x: 280, y: 12, outline: SQUARE, number: 45, isWhite: true },
];

export function Illustration(props: SVGProps<SVGSVGElement>): ReactElement {
  const dark = [0, 1, 2, 3].flatMap((row) =>
    [-1, 1, 3, 5].map((column) => `M${10 + 60 * (column + (row % 2))} ${60 * row - 18}h60v60h-60z`),
  );
  return (
    <svg viewBox="0 0 320 200" {...props}>
      <path d="M0 0h320v200H0z" fill="#e3c28c" />
      <path d={dark.join('')} fill="#c4965a" />
      <g fill="none" strokeLinecap="round" strokeLinejoin="round">
        <path d="M280 132 100 72" stroke="#1c4f9c" strokeWidth="2.5" strokeDasharray="1 7" />
        <path d="M190 72h-52m10-9-10 9 10 9" stroke="#8f2a1c" strokeWidth="5" />
        <circle cx="100" cy="73" r="31" stroke="#8f2a1c" strokeWidth="3" />
      </g>
      <g fontFamily="Georgia, serif" fontWeight="700" textAnchor="middle">
        {PIECES.map(({ x, y, outline, number, isWhite }) => (
          <g key={number} transform={`translate(${x} ${y})`}>
            <path d={outline} transform="translate(0 4)" fill={isWhite ? '#a88d5e' : '#0d0906'} />
            <path d={outline} fill={isWhite ? '#fdf6e3' : '#2f241c'} />
            <text
              y={outline === TRIANGLE ? 14 : 8}
              fontSize="23"
              fill={isWhite ? '#2b2019' : '#f7e7c1'}
            >
              {number}
            </text>
          </g>
        ))}
        <path d="M78 146h164l-9 17 9 17H78l9-17z" fill="#5a3a1e" opacity=".35" />
        <path d="M78 142h164l-9 17 9 17H78l9-17z" fill="#fbf3e1" />
        <text x="160" y="166" fontSize="20" fill="#8f2a1c">
          9 + 16 = 25
        </text>
      </g>
    </svg>
  );
}
