import type { ReactElement, SVGProps } from 'react';

/** A true corner of a game: `#` is covered, `F` flagged and `.` empty. */
const FIELD = ['..1F####', '..12####', '11.1F###', 'F1.12###', '11..1F##'];
const DIGIT_COLOURS: Record<string, string> = { 1: '#0000f0', 2: '#006b00', 3: '#b80000' };
const CELL = 30;

function Square({ mark }: { mark: string }): ReactElement {
  if (mark !== '#' && mark !== 'F') {
    return (
      <>
        <path d="M0 0h30v30H0z" fill="#d4d4d4" stroke="#8c8c8c" />
        <text x="15" y="22.5" fill={DIGIT_COLOURS[mark]}>
          {mark.replace('.', '')}
        </text>
      </>
    );
  }
  return (
    <>
      <path d="M0 0h30v30H0z" fill="#fff" />
      <path d="M30 0v30H0z" fill="#7b7b7b" />
      <path d="M3 3h24v24H3z" fill="#c0c0c0" />
      {mark === 'F' && (
        <>
          <path d="M17.5 6v10L8 11z" fill="#e00000" />
          <path d="M15.5 15h2v5h2v2h3v2.5h-14V22h3v-2h4z" />
        </>
      )}
    </>
  );
}

export function Illustration(props: SVGProps<SVGSVGElement>): ReactElement {
  return (
    <svg viewBox="0 0 320 200" {...props}>
      <path d="M0 0h320v200H0z" fill="#007474" />
      <g transform="rotate(-5 160 100) translate(52 46)">
        <path d="M-2-24h256v200H-2z" opacity=".25" />
        <path d="M-8-32h256v200H-8z" fill="#c0c0c0" stroke="#fff" strokeWidth="2" />
        <path d="M-4-28h248v20H-4z" fill="#000080" />
        <path d="M226-25h15v14h-15zM208-25h15v14h-15z" fill="#c0c0c0" />
        <path d="m230-21.5 7 7m0-7-7 7M211-14.5h8" stroke="#000" strokeWidth="1.8" />
        <g
          fontFamily="Verdana, system-ui, sans-serif"
          fontSize="20"
          fontWeight="900"
          textAnchor="middle"
        >
          {FIELD.flatMap((row, y) =>
            Array.from(row, (mark, x) => (
              <g key={`${x} ${y}`} transform={`translate(${x * CELL} ${y * CELL})`}>
                <Square mark={mark} />
              </g>
            )),
          )}
        </g>
      </g>
      <g stroke="#000" strokeWidth="3" strokeLinecap="round">
        <circle cx="50" cy="62" r="32" fill="#ffe21f" />
        <path d="M39 52v4M60 50v4" strokeWidth="7" />
        <path d="M35 71c8 12 25 10 31-3" fill="none" />
      </g>
    </svg>
  );
}
