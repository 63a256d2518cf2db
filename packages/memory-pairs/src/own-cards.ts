import { deal, wholeNumber } from '@parlour/core';
import * as v from 'valibot';

export type OwnFace =
  string | { text: string; lang?: string } | { image: string; alt: string } | { abacus: number };

export type OwnPair = [OwnFace, OwnFace];

/** In pairs, and in characters. `json` is the whole deck's, which is saved after every flip. */
export const DECK_LIMITS = {
  fewest: 2,
  most: 200,
  text: 80,
  title: 50,
  image: 10_000,
  json: 200_000,
} as const;

const LARGEST_ABACUS = 99_999;

const textOf = (longest: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check((text) => text.trim() !== '' && Array.from(text).length <= longest),
  );

export const titleSchema = textOf(DECK_LIMITS.title);
const text = textOf(DECK_LIMITS.text);

const faceSchema = v.union([
  text,
  v.strictObject({ text, lang: v.optional(v.pipe(v.string(), v.regex(/^[a-z][a-z\d-]{1,34}$/i))) }),
  v.strictObject({ image: textOf(DECK_LIMITS.image), alt: text }),
  v.strictObject({ abacus: wholeNumber(0, LARGEST_ABACUS) }),
]);

export const cardsSchema: v.GenericSchema<unknown, OwnPair[]> = v.pipe(
  v.custom<unknown[]>(
    (cards) =>
      Array.isArray(cards) &&
      cards.length >= DECK_LIMITS.fewest &&
      cards.length <= DECK_LIMITS.most,
  ),
  v.array(v.strictTuple([faceSchema, faceSchema])),
  v.check((cards) => JSON.stringify(cards).length <= DECK_LIMITS.json),
);

/** The same for faces that look the same. */
function lookOf(face: OwnFace): string {
  if (typeof face === 'string') {
    return `text ${face.normalize().trim().replace(/\s+/g, ' ')}`;
  }
  if ('text' in face) {
    return lookOf(face.text);
  }
  return 'image' in face ? `image ${face.image}` : `abacus ${face.abacus}`;
}

/** Pairs that share a face make one group, in which any card matches any of the other side. */
export interface Kin {
  group: number;
  /** `null` where the group has no two sides, as when a face is paired with itself. */
  side: boolean | null;
}

function kinOf(pairs: readonly OwnPair[]): (face: OwnFace) => Kin {
  const partners = new Map<string, string[]>();
  for (const [a, b] of pairs.map(([a, b]) => [lookOf(a), lookOf(b)] as const)) {
    partners.set(a, [...(partners.get(a) ?? []), b]);
    partners.set(b, [...(partners.get(b) ?? []), a]);
  }
  const kin = new Map<string, Kin>();
  for (const first of partners.keys()) {
    if (kin.has(first)) {
      continue;
    }
    const group = kin.size;
    const sides = new Map([[first, true]]);
    let hasSides = true;
    // The loop also visits what it adds.
    for (const [look, side] of sides) {
      for (const partner of partners.get(look) ?? []) {
        hasSides &&= sides.get(partner) !== side;
        sides.set(partner, sides.get(partner) ?? !side);
      }
    }
    sides.forEach((side, look) => kin.set(look, { group, side: hasSides ? side : null }));
  }
  return (face) => kin.get(lookOf(face)) as Kin;
}

export const areKin = (a: Kin, b: Kin): boolean =>
  a.group === b.group && (a.side === null || a.side !== b.side);

/** The faces of that many pairs. Unrelated pairs go first, so that most cards have one partner. */
export function dealOwn(
  cards: readonly OwnPair[],
  count: number,
  random: () => number,
): { own: OwnFace; kin: Kin }[] {
  const shuffled = deal(cards, random);
  const inDeck = kinOf(cards);
  const groups = shuffled.map(([face]) => inDeck(face).group);
  const dealt = [
    ...shuffled.filter((_, at) => groups.indexOf(groups[at] ?? -1) === at),
    ...shuffled.filter((_, at) => groups.indexOf(groups[at] ?? -1) !== at),
  ].slice(0, count);
  const onBoard = kinOf(dealt);
  return dealt.flat().map((own) => ({ own, kin: onBoard(own) }));
}
