/** The elements that a player can cast, in the order of the attack buttons. */
export const SPELLS = [
  'Water',
  'Trees',
  'Earth',
  'Sun',
  'Wind',
  'Fire',
  'Lightning',
  'Lifeforce',
] as const;

/** Clockwise from the top of the magic circle. */
export const ELEMENTS = [...SPELLS, 'Darkness', 'Undead'] as const;

/** An attack's strengths, which are also an enemy's physicalities. */
export const STRENGTHS = ['Light', 'Medium', 'Heavy'] as const;

export type Spell = (typeof SPELLS)[number];
export type MagicElement = (typeof ELEMENTS)[number];
export type Strength = (typeof STRENGTHS)[number];

/** What each element counters. */
export const COUNTERS: Readonly<Record<MagicElement, readonly MagicElement[]>> = {
  Water: ['Fire', 'Wind', 'Lightning'],
  Trees: ['Earth'],
  Earth: ['Lightning'],
  Sun: ['Darkness', 'Undead'],
  Wind: ['Fire'],
  Fire: ['Trees', 'Undead'],
  Lightning: ['Water', 'Lifeforce'],
  Lifeforce: ['Undead', 'Darkness'],
  Darkness: [],
  Undead: ['Lifeforce'],
};

export const pointsOf = (strength: Strength): number => STRENGTHS.indexOf(strength) + 1;

const LABELS = new Map<string, MagicElement>([
  ['storm', 'Lightning'],
  ['life', 'Lifeforce'],
]);

const fold = (input: unknown): string =>
  typeof input === 'string' ? input.trim().toLowerCase() : '';

/** The element with that id or label, in any case. */
export const findElement = (input: unknown): MagicElement | undefined =>
  ELEMENTS.find((id) => fold(id) === fold(input)) ?? LABELS.get(fold(input));

export const findStrength = (input: unknown): Strength | undefined =>
  STRENGTHS.find((id) => fold(id) === fold(input));
