import type { ReactElement, SVGProps } from 'react';

const BEAD = 'm-15 0 11-6h8l11 6-11 6h-8z';

export function Icon(props: SVGProps<SVGSVGElement>): ReactElement {
  return (
    <svg viewBox="0 0 64 64" {...props}>
      <path d="M0 0h64v64H0z" fill="#1b7338" />
      <path d="M32 4v56" stroke="#9bd08a" strokeWidth="3" />
      <path d="M10 25h44" stroke="#142e17" strokeWidth="4" strokeLinecap="round" />
      <path d={`M32 16${BEAD}`} fill="#ffd84d" />
      <path d={`M32 34${BEAD}M32 47${BEAD}`} fill="#fff" />
    </svg>
  );
}
