import { SPELLS, STRENGTHS, type Spell, type Strength } from '@parlour/magic-combat';

export type SheetName = 'guide' | 'circle' | 'dossier' | 'keys';

export const SPELL_KEYS: Record<Spell, string> = {
  Water: 'W',
  Trees: 'T',
  Earth: 'E',
  Sun: 'S',
  Wind: 'D',
  Fire: 'F',
  Lightning: 'R',
  Lifeforce: 'L',
};

export const SHEET_KEYS: Record<SheetName, string> = {
  guide: 'G',
  circle: 'M',
  dossier: 'I',
  keys: '?',
};

export type Command =
  | { type: 'element'; element: Spell }
  | { type: 'strength'; strength: Strength }
  | { type: 'sheet'; sheet: SheetName }
  | { type: 'enter' | 'escape' | 'quit' };

const CHARACTERS = new Map<string, Command>([
  ...SPELLS.map((element) => [SPELL_KEYS[element], { type: 'element', element }] as const),
  ...STRENGTHS.map((strength, at) => [`${at + 1}`, { type: 'strength', strength }] as const),
  ...(Object.keys(SHEET_KEYS) as SheetName[]).map(
    (sheet) => [SHEET_KEYS[sheet], { type: 'sheet', sheet }] as const,
  ),
  ['Q', { type: 'quit' }],
]);

/** What a key asks for. Enter and Escape work even with the shortcuts off. */
export function commandFor(key: string, shortcuts: boolean): Command | undefined {
  if (key === 'Enter' || key === 'Escape') {
    return { type: key === 'Enter' ? 'enter' : 'escape' };
  }
  return shortcuts ? CHARACTERS.get(key.toUpperCase()) : undefined;
}
