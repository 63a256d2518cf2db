import type { ReactElement, SVGProps } from 'react';

const BEAD = 'm-12 0 9-6h6l9 6-9 6h-6z';
/** Twenty-seven, as the middle of each bead that counts, and of each that does not. */
const COUNTED = { '#d55e00': ['-15-6', '-15 7'], '#0072b2': ['15-24', '15-6', '15 7'] };
const IDLE = ['-15-36', '-15 25', '-15 38', '15 25', '15 38'];

function Card({
  at,
  fill,
  children,
}: {
  at: string;
  fill: string;
  children?: ReactElement;
}): ReactElement {
  return (
    <g transform={at}>
      <rect x="-42" y="-54" width="88" height="118" rx="11" opacity=".16" />
      <rect x="-44" y="-59" width="88" height="118" rx="11" fill={fill} />
      {children ?? (
        <rect
          x="-36"
          y="-51"
          width="72"
          height="102"
          rx="6"
          fill="none"
          stroke="#fff"
          strokeOpacity=".5"
          strokeWidth="2"
        />
      )}
    </g>
  );
}

export function Illustration(props: SVGProps<SVGSVGElement>): ReactElement {
  return (
    <svg viewBox="0 0 320 200" {...props}>
      <path d="M0 0h320v200H0z" fill="#f3cdf0" />
      <circle cx="160" cy="100" r="118" fill="#ffe7b8" />
      <Card at="translate(36 128) rotate(-20) scale(.8)" fill="#a8356a" />
      <Card at="translate(286 126) rotate(19) scale(.8)" fill="#3f72a0" />
      <Card at="translate(110 102) rotate(-8)" fill="#fff">
        <g>
          <rect
            x="-33"
            y="-46"
            width="66"
            height="94"
            rx="4"
            fill="#fffaf0"
            stroke="#8a5528"
            strokeWidth="5"
          />
          <path d="M-15-43v88M15-43v88" stroke="#c9ab7c" strokeWidth="2" />
          <path d="M-31-15h62" stroke="#3b2a20" strokeWidth="5" />
          <path d={IDLE.map((at) => `M${at}${BEAD}`).join('')} fill="#e6dccd" />
          {Object.entries(COUNTED).map(([fill, beads]) => (
            <path key={fill} fill={fill} d={beads.map((at) => `M${at}${BEAD}`).join('')} />
          ))}
        </g>
      </Card>
      <Card at="translate(210 100) rotate(7)" fill="#fff">
        <path
          d="M-28-10c1-15 23-14 22 0-1 10-21 19-22 29h23M6-20h23L14 19"
          fill="none"
          stroke="#7b4397"
          strokeWidth="8"
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      </Card>
      <path
        d="m160 22 4 10 10 4-10 4-4 10-4-10-10-4 10-4zM272 30l3 7 7 3-7 3-3 7-3-7-7-3 7-3zM44 34l3 7 7 3-7 3-3 7-3-7-7-3 7-3z"
        fill="#f5a300"
      />
    </svg>
  );
}
