import type { ReactElement, SVGProps } from 'react';

export function Icon(props: SVGProps<SVGSVGElement>): ReactElement {
  return (
    <svg viewBox="0 0 64 64" {...props}>
      <path d="M0 0h64v64H0z" fill="#2563eb" />
      <path d="M37 10 18 36h12l-3 18 19-26H34z" fill="#ffd84d" />
    </svg>
  );
}
