import type { ReactElement, SVGProps } from 'react';

export function Icon(props: SVGProps<SVGSVGElement>): ReactElement {
  return (
    <svg viewBox="0 0 64 64" {...props}>
      <path d="M0 0h64v64H0z" fill="#7b4397" />
      <rect x="9" y="18" width="24" height="33" rx="4" fill="#ffc53d" transform="rotate(-12)" />
      <rect x="34" y="10" width="24" height="33" rx="4" fill="#fff" transform="rotate(10)" />
      <path d="m36 26 10 2-9 14" fill="none" stroke="#dc2430" strokeWidth="4" />
    </svg>
  );
}
