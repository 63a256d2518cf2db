import { COMMON_VICTORIES, PROPER_VICTORIES, type RithmomachiaConfig } from '@parlour/rithmomachia';
import type en from '../locales/en.json';

export const SECTIONS = [
  'overview',
  'pieces',
  'capture',
  'strategy',
  'harmony',
  'victory',
] as const;

export type Section = (typeof SECTIONS)[number];

type Key = Extract<keyof typeof en, `guide.${string}`>;

/** Paragraphs under a heading. One whose key ends in an example's name is that diagram's caption. */
export interface Passage {
  title?: Key;
  text: Key[];
}

type Short<Full> = Full extends `guide.${infer Rest}` ? Rest : never;
type Name = Short<Key>;

const plain = (...names: (Name | false)[]): Passage => ({
  text: names.flatMap((name) => (name ? [`guide.${name}` as const] : [])),
});
const under = (title: Name, ...names: (Name | false)[]): Passage => ({
  ...plain(...names),
  title: `guide.${title}`,
});

const SHAPES = ['circle', 'triangle', 'square', 'pyramid'] as const;
const RELATIONS = [
  'equality',
  'multiple',
  'divisor',
  'sum',
  'difference',
  'ambush',
  'product',
  'ratio',
] as const;
const WAYS = ['meeting', 'ambush', 'assault', 'siege'] as const;
const KINDS = ['arithmetic', 'geometric', 'harmonic'] as const;

/** The guide to one game's rules and victories. */
export function pagesOf(config: RithmomachiaConfig): Record<Section, Passage[]> {
  const { rules, points, common, proper, repetitionDraw, quietDraw } = config;
  const overview = [
    plain('overview.content', `${rules}.aim`, 'overview.help'),
    under('overview.opening', `${rules}.opening`, 'overview.controls'),
    under('overview.writing', 'overview.notation'),
  ];
  const pieces = [
    plain('pieces.content'),
    ...SHAPES.map((shape) => under(`pieces.${shape}`, `${rules}.${shape}`)),
  ];
  const otherEndings = under(
    'victory.others',
    'victory.exhaustion',
    repetitionDraw && 'victory.repetitionDraw',
    quietDraw && 'victory.quietDraw',
    'victory.match',
  );
  if (rules === 'modern') {
    return {
      overview,
      pieces,
      capture: [
        plain('modern.landing'),
        ...RELATIONS.map((name) => under(`capture.${name}`, `modern.${name}`)),
        under('capture.pyramid', 'modern.faces'),
      ],
      strategy: [
        plain('modern.mutual'),
        ...(['fork', 'trade', 'watch'] as const).map((tip) =>
          under(`modern.${tip}.title`, `modern.${tip}`),
        ),
      ],
      harmony: [
        plain('modern.harmony'),
        ...KINDS.map((kind) => under(`harmony.${kind}`, `modern.${kind}`)),
        under('modern.break.title', 'modern.break'),
      ],
      victory: [
        plain(points > 0 ? 'modern.pointsOn' : 'modern.pointsOff'),
        ...(points > 0 ? [under('modern.points.title', 'modern.points')] : []),
        under('modern.stands.title', 'modern.stands'),
        otherEndings,
      ],
    };
  }
  const victories = (areAgreed: boolean): Name[] =>
    [...COMMON_VICTORIES, ...PROPER_VICTORIES]
      .filter((victory) => (victory === common || victory === proper) === areAgreed)
      .map((victory) => `classical.by.${victory}` as const);
  return {
    overview,
    pieces,
    capture: [
      plain('classical.captures'),
      ...WAYS.map((way) => under(`capture.${way}`, `classical.${way}`)),
      under('capture.pyramid', 'classical.layers'),
    ],
    strategy: [
      plain('classical.mutual'),
      ...(['unmask', 'hunt', 'room'] as const).map((tip) =>
        under(`classical.${tip}.title`, `classical.${tip}`),
      ),
    ],
    harmony: [
      plain('classical.harmony', 'classical.kinds'),
      ...PROPER_VICTORIES.map((size) =>
        under(`classical.${size}Win.title`, `classical.${size}Win`),
      ),
    ],
    victory: [
      plain('classical.agreed', ...victories(true)),
      under('classical.double.title', 'classical.double'),
      otherEndings,
      under('classical.choices.title', ...victories(false)),
    ],
  };
}
