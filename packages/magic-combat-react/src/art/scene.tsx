import type { Enemy, MagicElement, Strength } from '@parlour/magic-combat';
import { useId, type ReactElement, type ReactNode, type SVGProps } from 'react';
import { COLOURS, Sigil } from './sigil.tsx';

/** The right half of each element's crest, round the centre of a head. */
const CRESTS: Record<MagicElement, string> = {
  Water:
    'M0-64C8-54 12-44 12-34 20-58 44-68 60-52 46-54 38-44 42-32 50-40 66-36 70-22 58-26 50-18 52-8 58-8 62-2 60 6 46 2 38 14 20 18H0',
  Trees:
    'M8-22 19-44 12-70 18-72 26-53 35-62 37-86 44-84 43-65 60-74 63-67 42-55 32-43 50-43 65-54 69-47 53-35 29-31 22-10Z',
  Earth: 'M0-74 13-56 11-36 26-62 42-64 42-46 32-26 52-34 64-24 50-8 24 8H0',
  Sun: 'M0-84 9-46 30-72 25-38 58-52 37-24 74-22 42-6 68 14 34 12 20 20H0',
  Wind: 'M12-20C22-52 48-66 76-74 72-60 62-52 52-47L72-50C68-38 58-32 48-29L64-28C58-16 46-12 38-11L48-6C40 4 28 6 18 6Z',
  Fire: 'M0-88C4-70 19-66 17-46 24-50 28-58 27-70 42-54 42-38 37-26 44-27 50-33 52-43 60-14 42 8 22 18H0',
  Lightning: 'M8-24 24-52 15-54 46-88 36-60 47-58 24-18 46-30 44-20 76-28 38 2 40-8 20 4Z',
  Lifeforce:
    'M0-78C16-62 16-46 11-34 20-54 36-62 52-60 52-42 44-30 32-22 46-28 60-24 68-14 56 2 38 6 20 6H0',
  Darkness: 'M10-26C34-30 44-52 30-84 66-62 68-14 24 2Z',
  Undead: 'M0-68 6-38 18-62 18-34 36-52 28-22C44-30 64-22 62-2 61 12 50 22 38 20 52 10 50-8 26-4H0',
};

/** The right half of a wisp, a robed figure and a golem: plates from back to front, then veins. */
const BODIES: Record<Strength, { plates: string[]; veins: string }> = {
  Light: {
    plates: [
      'M20 20C40 44 24 66 40 92 18 80 16 60 6 44Z',
      'M28-20C52-14 58 16 88 14 76 26 64 28 56 25 62 36 64 46 60 60 50 38 36 28 26 14Z',
      'M0-28C20-28 36-22 38-4 38 30 14 44 10 70 8 88 4 100 0 114',
    ],
    veins: 'M22 26C14 42 4 52 3 80M40-2c8 12 16 18 26 20',
  },
  Medium: {
    plates: [
      'M0-32C22-32 40-26 46-10 48 30 52 70 72 106L50 97 41 110 26 99 12 112 0 103',
      'M36-22C62-16 64 16 92 16L86 34 74 70C56 52 42 30 36 8Z',
      'M0-34 36-36 62-16 34-8 0-14',
    ],
    veins: 'M0 52 24 40M12 50l6 42m12-44 14 42M84 24 72 56',
  },
  Heavy: {
    plates: [
      'M6 56H30L42 84 38 94 50 108H12L14 86Z',
      'M0-32H30L60-6 46 40 28 56 30 68 0 80',
      'M60 6 86 8 98 48 68 54Z',
      'M62 54 100 48 108 78 92 96 66 90 56 70Z',
      'M32-32 66-40 94-14 86 14 52 12Z',
    ],
    veins:
      'M22 24l12 6 8-8M0 56l16-6 4-10M58-28l8 16 16 4M66-12l-4 14M72 72l2 14m10-16 4 18m8-22 3 12',
  },
};

const NIGHT = '#160d0c';

const dusk = (colour: string, share: number): string =>
  `color-mix(in srgb, ${colour} ${share}%, ${NIGHT})`;

function Fade(props: { id: string; from: string; to: string }): ReactElement {
  return (
    <linearGradient id={props.id} x2="0" y2="1">
      <stop style={{ stopColor: props.from }} />
      <stop offset="1" style={{ stopColor: props.to }} />
    </linearGradient>
  );
}

function Mirrored({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 .4 0)">{children}</g>
    </>
  );
}

type Look = Pick<Enemy, 'magicType' | 'physicality'>;

/** A spirit whose build is its physicality, crested and coloured by its elements. */
export function Creature({
  enemy,
  ...rest
}: { enemy: Look } & SVGProps<SVGSVGElement>): ReactElement {
  const id = useId().replace(/\W/g, '');
  const [first = 'Fire', second = first, third = second] = enemy.magicType;
  const { plates, veins } = BODIES[enemy.physicality];
  const [main, other] = [COLOURS[first], COLOURS[second]];
  return (
    <svg viewBox="-135 -140 270 262" strokeLinejoin="round" aria-hidden="true" {...rest}>
      <Fade id={`${id}a`} from={dusk(main, 48)} to={dusk(other, 10)} />
      <Fade id={`${id}b`} from={main} to={dusk(main, 45)} />
      <Fade id={`${id}c`} from={other} to={dusk(other, 30)} />
      <radialGradient id={`${id}d`}>
        <stop stopColor={main} stopOpacity="0.75" />
        <stop offset="1" stopColor={main} stopOpacity="0" />
      </radialGradient>
      <circle cy="-12" r="128" fill={`url(#${id}d)`} />
      <g fill="none" stroke={main} opacity="0.45">
        <circle cy="-12" r="116" />
        <circle cy="-12" r="110" strokeWidth="4" strokeDasharray="1 6 1 6 12 8.56" />
      </g>
      <ellipse cy="111" rx="84" ry="8" opacity="0.45" />
      <g className="parlour-combat-body">
        <Mirrored>
          <path
            d={CRESTS[second]}
            transform="translate(50 -14) rotate(42) scale(.8)"
            fill={`url(#${id}c)`}
          />
          <path
            d={CRESTS[second]}
            transform="translate(50 -14) rotate(42) scale(-.8 .8)"
            fill={`url(#${id}c)`}
          />
        </Mirrored>
        <Mirrored>
          {plates.map((plate) => (
            <path key={plate} d={plate} fill={`url(#${id}a)`} stroke={dusk(main, 70)} />
          ))}
          <path d={veins} fill="none" stroke={other} strokeWidth="1.6" strokeLinecap="round" />
        </Mirrored>
        <Mirrored>
          <g transform="translate(0 -50)">
            <path d={CRESTS[first]} fill={`url(#${id}b)`} />
            <path d={CRESTS[first]} transform="scale(.72)" fill="#fff" opacity="0.3" />
          </g>
          <path d="M0-80C14-80 27-72 29-56L26-36 13-18 0-11" fill={dusk(main, 13)} stroke={main} />
          <path d="M0-76C12-76 22-70 24-61L0-51" fill={dusk(main, 32)} />
          <circle cx="13" cy="-45" r="14" fill={`url(#${id}d)`} />
          <path d="M5-45 23-54 20-43 10-40Z" fill="#fffbe8" />
          <path d="M0-28 4-31 7-27 15-33 10-22 4-24 0-19" fill={main} />
        </Mirrored>
        <circle cy="16" r="32" fill={`url(#${id}d)`} />
        <circle cy="16" r="18" fill={NIGHT} stroke={main} strokeWidth="1.5" />
        <Sigil element={first} x="-12" y="4" />
        {enemy.physicality !== 'Heavy' &&
          [second, third].map((element, side) => (
            <g key={side} transform={`translate(${side ? 98 : -98} -2)`}>
              <circle r="15" fill={NIGHT} stroke={COLOURS[element]} />
              <Sigil element={element} x="-10" y="-10" width="20" height="20" />
            </g>
          ))}
      </g>
    </svg>
  );
}

/** Mountains at dusk, lit in an enemy's colours. It fills a box of any shape. Children are in its sky. */
export function Landscape({
  enemy,
  children,
  ...rest
}: { enemy: Look } & SVGProps<SVGSVGElement>): ReactElement {
  const id = useId().replace(/\W/g, '');
  const [first = 'Fire', second = first] = enemy.magicType;
  const [main, other] = [COLOURS[first], COLOURS[second]];
  return (
    <svg viewBox="0 0 800 500" preserveAspectRatio="xMidYMid slice" aria-hidden="true" {...rest}>
      <Fade
        id={`${id}a`}
        from={dusk(other, 6)}
        to={dusk(`color-mix(in srgb, ${main} 70%, #f63)`, 72)}
      />
      <Fade id={`${id}b`} from={dusk(other, 22)} to={NIGHT} />
      <path d="M0 0h800v320H0Z" fill={`url(#${id}a)`} />
      {Array.from({ length: 60 }, (_, at) => (
        <circle
          key={at}
          cx={(at * at * 37 + at * 131) % 800}
          cy={(at * 71) % 211}
          r={0.5 + (at % 3) * 0.3}
          fill="#fff3dc"
          opacity={0.25 + (at % 4) * 0.15}
        />
      ))}
      {children}
      <path
        d="M0 220l60-50 40 34 62-78 58 86 40-22 70 70 70-18 76 20 64-78 36 26 66-72 60 74 40-30 58 48v130H0Z"
        style={{ fill: dusk(main, 30) }}
      />
      <path
        d="m162 126-8 60 22 24-12 60 56-58Zm480 12-10 54 20 22-8 50 58-52ZM60 170l-6 44 18 36 28-46Z"
        fill={NIGHT}
        opacity="0.25"
      />
      <path
        d="M0 262l70-22 70 40 80-26 100 44h160l96-46 70 30 84-44 70 30v232H0Z"
        fill={`url(#${id}b)`}
      />
      <path
        d="M0 500V210l24-40 22 30 8 110 22-52 24 22 8 62 50 16 60 40 182 22 182-22 56-36 46-18 12-70 24-20 20 56 10-120 24-34 26 44v300Z"
        fill={NIGHT}
      />
    </svg>
  );
}

/** The drawn scenery of a fight. */
export const sceneOf = (enemy: Look): { backdrop: ReactNode; figure: ReactNode } => ({
  backdrop: <Landscape className="parlour-combat-backdrop" enemy={enemy} />,
  figure: <Creature className="parlour-combat-figure" enemy={enemy} />,
});
