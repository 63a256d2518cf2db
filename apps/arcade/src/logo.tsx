import type { ReactElement, SVGProps } from 'react';

/** A die on green baize. */
export function Logo(props: SVGProps<SVGSVGElement>): ReactElement {
  return (
    <svg viewBox="0 0 64 64" {...props}>
      <path d="M0 0h64v64H0z" fill="#173f35" />
      <g transform="rotate(-12 32 32)">
        <rect x="14" y="16" width="36" height="35" rx="8" fill="#c9a45c" />
        <rect x="14" y="13" width="36" height="35" rx="8" fill="#fbf3e1" />
        <path
          d="M23.5 22h0M40.5 22h0M23.5 39h0M40.5 39h0"
          stroke="#173f35"
          strokeWidth="6.5"
          strokeLinecap="round"
        />
        <circle cx="32" cy="30.5" r="3.6" fill="#b5402a" />
      </g>
    </svg>
  );
}
