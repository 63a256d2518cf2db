import { useId, type ReactElement, type SVGProps } from 'react';

const BEAD = 'm-16 0 12-8h8l12 8-12 8h-8z';
const RODS = [
  { x: -38, digit: 4, colour: '#00855f' },
  { x: 0, digit: 7, colour: '#d55e00' },
  { x: 38, digit: 1, colour: '#0072b2' },
];

export function Illustration(props: SVGProps<SVGSVGElement>): ReactElement {
  const sky = `parlour-sky-${useId().replace(/\W/g, '')}`;
  return (
    <svg viewBox="0 0 320 200" {...props}>
      <linearGradient id={sky} x2="1" y2="1">
        <stop stopColor="#dbeafe" />
        <stop offset="1" stopColor="#bfdbfe" />
      </linearGradient>
      <path d="M0 0h320v200H0z" fill={`url(#${sky})`} />
      <path
        d="M150 100 0 20v50zM150 100 0 130v60zM150 100 60 0h60zM150 100 200 0h70zM150 100l170-40v50zM150 100l170 70v30h-50zM150 100l20 100h-70z"
        fill="#fff"
        opacity=".45"
      />
      <g transform="translate(140 100) rotate(-6)">
        <rect x="-64" y="-60" width="134" height="132" rx="10" opacity=".14" />
        <rect
          x="-63"
          y="-62"
          width="126"
          height="124"
          rx="6"
          fill="#fffaf0"
          stroke="#8a5528"
          strokeWidth="8"
        />
        <path d="M-38-58V58M0-58V58M38-58V58" stroke="#c9ab7c" strokeWidth="3" />
        <path d="M-59-26H59" stroke="#3b2a20" strokeWidth="6" />
        {RODS.map(({ x, digit, colour }) => (
          <g key={x} fill={colour}>
            <path
              d={`M${x} ${digit >= 5 ? -37 : -50}${BEAD}`}
              fill={digit >= 5 ? colour : '#e6dccd'}
            />
            {[0, 1, 2, 3].map((bead) => (
              <path
                key={bead}
                d={`M${x} ${bead * 17 - (bead < digit % 5 ? 14 : 1)}${BEAD}`}
                fill={bead < digit % 5 ? colour : '#e6dccd'}
              />
            ))}
          </g>
        ))}
      </g>
      <path
        d="m262 24-56 86h34l-14 68 62-94h-36z"
        fill="#ffd84d"
        stroke="#d98a00"
        strokeWidth="4"
        strokeLinejoin="round"
      />
      <path
        d="M22 84h30M12 102h36M28 120h26"
        stroke="#2563eb"
        strokeWidth="6"
        strokeLinecap="round"
      />
    </svg>
  );
}
