import type { ReactElement, SVGProps } from 'react';

export function Icon(props: SVGProps<SVGSVGElement>): ReactElement {
  return (
    <svg viewBox="0 0 64 64" {...props}>
      <path d="M0 0h64v64H0z" fill="#fff" />
      <path d="M64 0v64H0z" fill="#808080" />
      <path d="M5 5h54v54H5z" fill="#c0c0c0" />
      <path d="M32 13v38M13 32h38M19 19l26 26M45 19 19 45" stroke="#000" strokeWidth="3.5" />
      <circle cx="32" cy="32" r="13.5" />
      <path d="M25 25h6v6h-6z" fill="#fff" />
    </svg>
  );
}
