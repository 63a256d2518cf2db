import type { ReactElement, SVGProps } from 'react';

export function Icon(props: SVGProps<SVGSVGElement>): ReactElement {
  return (
    <svg viewBox="0 0 64 64" {...props}>
      <path d="M0 0h64v64H0z" fill="#3a1a12" />
      <circle cx="32" cy="32" r="22" fill="none" stroke="#f5c26b" strokeWidth="2.5" />
      <path
        d="M33 15c1 7 7 8 6 16 2-1 3-3 4-5 5 10 1 21-11 21-11 0-15-11-9-20 0 2 1 4 3 5-1-7 2-13 7-17z"
        fill="#ff8f4d"
      />
      <path d="M32 47c-7-3-4-9 0-13 4 4 7 10 0 13z" fill="#ffe9b0" />
    </svg>
  );
}
