import { parseWith, refuse, type Result } from '@parlour/core';
import * as v from 'valibot';
import { COMPARISONS, namesIn, type Condition } from './condition.ts';

export const STORY_FORMAT = 1;

/** The reader's combat energy is a name like any other, but that it starts above 0 and never falls below. */
export const ENERGY = 'energy';
export const FIRST_ENERGY = 5;

/** What a `[[…]]` line says. */
export type Statement =
  | { kind: 'choice'; label: string; to: number }
  /** `unset` is a value of 0, and `[[energy: +2]]` adds to `ENERGY`. */
  | { kind: 'set'; name: string; value: number }
  | { kind: 'add'; name: string; amount: number }
  | { kind: 'if'; condition: Condition }
  | { kind: 'else' }
  | { kind: 'end' }
  /** A riddle takes any of its answers. Of a quiz's, the first is right. */
  | { kind: 'riddle' | 'quiz'; question: string; answers: string[]; gives?: string }
  /** `id` is the game's `data-save`. */
  | { kind: 'game'; id: string; isFight?: boolean; gives?: string }
  /** `id` is that of the `enemy` of a picture. */
  | { kind: 'enemy'; id: string; gives?: string }
  | { kind: 'hint'; text: string }
  | { kind: 'gate'; condition: Condition; isStrict: boolean }
  | { kind: 'ending'; title: string };

/** `at` counts the top-level elements of the chapter's HTML. That element has the line's number as `data-line`. */
export type Line = Statement & { at: number };

export interface StoryChapter {
  title: string;
  /** How many top-level elements it has before its notes. */
  blocks: number;
  /** In order. Each `if` has its `end`. */
  lines: Line[];
}

/** What `story` in `book.json` holds. It has an entry for each of the book's chapters. */
export interface Story {
  format: typeof STORY_FORMAT;
  chapters: StoryChapter[];
}

export type Challenge = Extract<Line, { kind: 'riddle' | 'quiz' | 'game' | 'enemy' }>;

export const isChallenge = (line: Line | undefined): line is Challenge =>
  /^(riddle|quiz|game|enemy)$/.test(line?.kind ?? '');

export const isFight = (line: Line | undefined): boolean =>
  line?.kind === 'enemy' || (line?.kind === 'game' && line.isFight === true);

/** Whether a chapter leads on to the one after it. */
export const hasNext = ({ lines }: StoryChapter): boolean =>
  !lines.some(({ kind }) => kind === 'choice' || kind === 'ending');

export const linesOf = ({ chapters }: Story): Line[] => chapters.flatMap(({ lines }) => lines);

export const testedBy = (line: Line): string[] =>
  'condition' in line ? namesIn(line.condition) : [];

/** The name that a line may change. */
export const changedBy = (line: Line): string | undefined =>
  'name' in line ? line.name : isChallenge(line) ? line.gives : undefined;

/** Their titles. Two lines with one title are one ending. */
export const endingsOf = (story: Story): string[] => [
  ...new Set(linesOf(story).flatMap((line) => (line.kind === 'ending' ? line.title : []))),
];

const whole = v.pipe(v.number(), v.safeInteger());
const index = v.pipe(whole, v.minValue(0));
const text = v.string();
const gives = v.optional(text);
const operand = v.union([text, whole]);

const condition: v.GenericSchema<Condition> = v.lazy(() =>
  v.variant('op', [
    v.object({ op: v.literal('has'), name: text }),
    v.object({ op: v.picklist(COMPARISONS), left: operand, right: operand }),
    v.object({ op: v.literal('not'), of: condition }),
    v.object({ op: v.picklist(['and', 'or']), of: v.array(condition) }),
  ]),
);

const line = v.variant('kind', [
  v.object({ at: index, kind: v.literal('choice'), label: text, to: index }),
  v.object({ at: index, kind: v.literal('set'), name: text, value: whole }),
  v.object({ at: index, kind: v.literal('add'), name: text, amount: whole }),
  v.object({ at: index, kind: v.literal('if'), condition }),
  v.object({ at: index, kind: v.picklist(['else', 'end']) }),
  v.object({
    at: index,
    kind: v.picklist(['riddle', 'quiz']),
    question: text,
    answers: v.array(text),
    gives,
  }),
  v.object({
    at: index,
    kind: v.literal('game'),
    id: text,
    isFight: v.optional(v.boolean()),
    gives,
  }),
  v.object({ at: index, kind: v.literal('enemy'), id: text, gives }),
  v.object({ at: index, kind: v.literal('hint'), text }),
  v.object({ at: index, kind: v.literal('gate'), condition, isStrict: v.boolean() }),
  v.object({ at: index, kind: v.literal('ending'), title: text }),
]);

const schema = v.pipe(
  v.object({
    format: v.literal(STORY_FORMAT),
    chapters: v.pipe(
      v.array(v.object({ title: text, blocks: index, lines: v.array(line) })),
      v.minLength(1),
    ),
  }),
  v.check((story) =>
    linesOf(story).every((each) => each.kind !== 'choice' || each.to < story.chapters.length),
  ),
);

export function parseStory(json: unknown): Result<Story> {
  const isNewer = v.is(v.object({ format: v.number() }), json) && json.format > STORY_FORMAT;
  return isNewer ? refuse('story-newer') : parseWith(schema, json, 'story-corrupt');
}
