import type { ReactElement, SVGProps } from 'react';

export function Icon(props: SVGProps<SVGSVGElement>): ReactElement {
  return (
    <svg viewBox="0 0 64 64" {...props}>
      <path d="M0 0h64v64H0z" fill="#8f2a1c" />
      <path d="M13 13h26v26H13z" fill="#e0b04a" />
      <path d="m39 17 16 30H23z" fill="#2b2019" />
      <circle cx="24" cy="41" r="11" fill="#fbf3e1" />
    </svg>
  );
}
