// What a backup carries, by the first word of its key. Anything else, such as a room's token or a
// teacher's link, neither leaves a device nor is written to one.

/** Where both devices have one, each keeps its own. */
const PLAIN =
  'side guide draft deck-draft hold controls flag-mode no-guess wasted journey story abacus arcade sound reader songVol';

/** `merges.ts` has a rule for each. */
const JOINED = [
  'save',
  'records',
  'replays',
  'tries',
  'bests',
  'recalls',
  'days',
  'runs',
  'decks',
  'steps',
  'levels',
  'puzzles',
  'places',
  'unfinished',
  'reading_progress',
] as const;

export type Joined = (typeof JOINED)[number];

/** How a key is carried, if it is. */
export function kindOf(key: string): Joined | 'plain' | undefined {
  const [, word = '', bare] = /^parlour:([\w-]+)|^(reading_progress|songVol)$/.exec(key) ?? [];
  const name = bare ?? word;
  return PLAIN.split(' ').includes(name) ? 'plain' : JOINED.find((kind) => kind === name);
}
