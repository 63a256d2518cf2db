import type { MagicElement, Matchup } from '@parlour/magic-combat';
import type { CSSProperties, ReactElement, SVGProps } from 'react';

export const COLOURS: Record<MagicElement, string> = {
  Water: '#62c2ff',
  Trees: '#86dd6b',
  Earth: '#dcab72',
  Sun: '#ffdc55',
  Wind: '#aef0e2',
  Fire: '#ff8f4d',
  Lightning: '#bfb2ff',
  Lifeforce: '#ffa3cd',
  Darkness: '#c58af5',
  Undead: '#d3dcb4',
};

/** A tinted shape and the lines over it, on a grid of 24. */
const DRAWINGS: Record<MagicElement, [shape: string, lines: string]> = {
  Water: [
    'M12 2C9 6.5 5 10.5 5 15a7 7 0 0 0 14 0c0-4.5-4-8.5-7-13Z',
    'M8 15.5c1.3-1.7 2.7-1.7 4 0s2.7 1.7 4 0',
  ],
  Trees: ['M12 1.5 6.5 9H9l-5 8.5h16L15 9h2.5Z', 'M12 10v12m-3 0h6m-3-7.5 2.2-2'],
  Earth: ['M1.5 20 9 4l4.5 8.5L16.5 9l6 11Z', 'm6 11 3 2 2-4m2.5 3.5L11 20'],
  Sun: [
    'M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10Z',
    'M12 1v3m0 16v3M1 12h3m16 0h3M4.5 4.5l1.8 1.8m11.4 11.4 1.8 1.8m-15 0 1.8-1.8M17.7 6.3l1.8-1.8M12 12h.01',
  ],
  Wind: [
    '',
    'M2 12.5h13.5a5 5 0 1 0-5-5c0 2.6 4.5 3 4.8.3M2 8h4.5M4 16.5h13a2.7 2.7 0 1 1-2.5 3.7M7 20.5h3.5',
  ],
  Fire: [
    'M12.5 1.5c.5 4 4 5 3.5 9.5 1.2-.5 2-1.5 2.3-2.8C22 14 19.5 22 12 22 5 22 2.5 15 6.5 9c.2 1.3.7 2.2 1.5 2.7-.5-4.2 1.5-8 4.5-10.2Z',
    'M12 22c-4-2-2.5-5.5 0-8 2.5 2.5 4 6 0 8',
  ],
  Lightning: ['M10 1.5h7l-3.5 7.5H19L8 22.5l2.5-9.5h-5Z', 'M3 6l2 1.5M19 15l2 1.5'],
  Lifeforce: [
    'M12 3c4.5 4 4.5 11 0 16C7.5 14 7.5 7 12 3ZM8.7 11C6.5 9 4 8.5 1.7 8.5 2 15 6 19 12 19s10-4 10.3-10.5c-2.3 0-4.8.5-7 2.5',
    'M6 21.5c2 .8 4 .3 6-2.5 2 2.8 4 3.3 6 2.5',
  ],
  Darkness: ['M11 2.5A9.7 9.7 0 1 0 21.3 15 8.2 8.2 0 0 1 11 2.5Z', 'M17.5 4v6m-3-3h6'],
  Undead: [
    'M12 2c-5.5 0-8.5 3.5-8.5 8.5 0 3 1.5 5 4 6V22h9v-5.5c2.5-1 4-3 4-6C20.5 5.5 17.5 2 12 2Z',
    'm7 10 3 1.3-2 1.4Zm10 0-3 1.3 2 1.4ZM10.5 22v-3m3 3v-3M12 15v.5',
  ],
};

/** Gives an element's colour to the stylesheet. */
export const tint = (element: MagicElement): CSSProperties =>
  ({ '--pl-element': COLOURS[element] }) as CSSProperties;

export function Sigil({
  element,
  ...rest
}: { element: MagicElement } & SVGProps<SVGSVGElement>): ReactElement {
  const [shape, lines] = DRAWINGS[element];
  return (
    <svg
      viewBox="0 0 24 24"
      width="24"
      height="24"
      color={COLOURS[element]}
      fill="none"
      stroke="currentColor"
      strokeWidth="1.6"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
      {...rest}
    >
      {shape && <path d={shape} fill="currentColor" fillOpacity="0.3" />}
      <path d={lines} />
    </svg>
  );
}

type MarkKind = Exclude<Matchup['kind'], 'neutral'> | 'own' | 'spent';

const MARKS: Record<MarkKind, string> = {
  advantage: 'M8 3l5 8H3Z',
  threat: 'M8 13 3 5h10Z',
  'double-edged': 'M8 1.5l4.5 5.5h-9ZM8 14.5 3.5 9h9Z',
  own: 'M8 1.5l1.8 4.2 4.5.4-3.4 3 1 4.4L8 11.2l-3.9 2.3 1-4.4-3.4-3 4.5-.4Z',
  spent: 'M5 3.5l3 3 3-3L12.5 5l-3 3 3 3-1.5 1.5-3-3-3 3L3.5 11l3-3-3-3Z',
};

/** A badge whose shape says what its colour says. */
export function Mark({ kind }: { kind: MarkKind }): ReactElement {
  return (
    <svg className="parlour-combat-mark" data-kind={kind} viewBox="-1 -1 18 18" aria-hidden="true">
      <path d={MARKS[kind]} />
    </svg>
  );
}

export function Pentagram(): ReactElement {
  return (
    <svg viewBox="0 0 24 24" fill="none" stroke="currentColor" strokeWidth="1.5" aria-hidden>
      <circle cx="12" cy="12" r="11" />
      <path d="M12 1.5l6.2 19L2 8.8h20L5.8 20.5Z" strokeLinejoin="round" />
    </svg>
  );
}
