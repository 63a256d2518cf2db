import { ok, refuse, type Result } from '@parlour/core';

export const COMPARISONS = ['>=', '<=', '!=', '>', '<', '='] as const;

type Comparison = (typeof COMPARISONS)[number];

/** A string is a name. */
export type Operand = string | number;

export type Condition =
  | { op: 'has'; name: string }
  | { op: Comparison; left: Operand; right: Operand }
  | { op: 'not'; of: Condition }
  | { op: 'and' | 'or'; of: Condition[] };

/** What the story remembers. A name that is absent is 0. */
export type Names = ReadonlyMap<string, number>;

const WORD = String.raw`[\p{L}\p{N}_][\p{L}\p{M}\p{N}_'-]*`;
const NAME = new RegExp(`^(?=\\p{L}|_)${WORD}( ${WORD})*$`, 'u');
const TOKEN = new RegExp(`[<>!=]=|<>|-?${WORD}|\\S`, 'gu');
const KEYWORD = /(^| )(not|and|or)( |$)/;
const SPELLINGS = new Map([
  ['==', '='],
  ['<>', '!='],
  ['≠', '!='],
  ['≥', '>='],
  ['≤', '<='],
]);
const MOST_TOKENS = 200;

/** A word processor curls apostrophes, and may change hyphens too. */
const fold = (typed: string): string =>
  typed
    .normalize()
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[‐‑–−]/g, '-');

/** A name as the story keeps it, or `null` if the text is none. It may have several words. */
export function parseName(typed: string): string | null {
  const name = fold(typed)
    .trim()
    .replace(/^["“„'](.*)["”“']$/, '$1')
    .replace(/\s+/g, ' ');
  return NAME.test(name) && !KEYWORD.test(name) ? name : null;
}

/** Reads a condition such as `not lantern or coins >= 3`. Nothing in it is ever run. */
export function parseCondition(typed: string): Result<Condition> {
  const tokens = (fold(typed).match(TOKEN) ?? []).map((token) => SPELLINGS.get(token) ?? token);
  if (tokens.length > MOST_TOKENS) {
    return refuse('condition-too-long');
  }
  let place = 0;
  const take = (token: string): boolean => tokens[place] === token && ++place > 0;

  function operand(): Operand | null {
    if (/^-?\d{1,9}$/.test(tokens[place] ?? '')) {
      return Number(tokens[place++]) || 0;
    }
    const start = place;
    while (parseName(tokens.slice(start, place + 1).join(' ')) && place < tokens.length) {
      place += 1;
    }
    return parseName(tokens.slice(start, place).join(' '));
  }
  function single(): Condition | null {
    if (take('not')) {
      const of = single();
      return of && { op: 'not', of };
    }
    if (take('(')) {
      const inner = either();
      return take(')') ? inner : null;
    }
    const left = operand();
    const op = COMPARISONS.find(take);
    if (!op) {
      return typeof left === 'string' ? { op: 'has', name: left } : null;
    }
    const right = operand();
    return left === null || right === null ? null : { op, left, right };
  }
  function series(op: 'and' | 'or', part: () => Condition | null): Condition | null {
    const of: Condition[] = [];
    do {
      const next = part();
      if (!next) {
        return null;
      }
      of.push(next);
    } while (take(op));
    return of.length > 1 ? { op, of } : (of[0] ?? null);
  }
  const either = (): Condition | null => series('or', () => series('and', single));

  const condition = either();
  return condition && place === tokens.length ? ok(condition) : refuse('bad-condition');
}

export function holds(condition: Condition, names: Names): boolean {
  const valueOf = (operand: Operand): number =>
    typeof operand === 'number' ? operand : (names.get(operand) ?? 0);
  switch (condition.op) {
    case 'has':
      return valueOf(condition.name) > 0;
    case 'not':
      return !holds(condition.of, names);
    case 'and':
      return condition.of.every((each) => holds(each, names));
    case 'or':
      return condition.of.some((each) => holds(each, names));
    default: {
      const lead = valueOf(condition.left) - valueOf(condition.right);
      return condition.op === '!='
        ? lead !== 0
        : condition.op.includes(lead > 0 ? '>' : lead < 0 ? '<' : '=');
    }
  }
}

/** The two sides of each comparison in a condition. A bare name is compared with 0. */
export function comparisonsIn(condition: Condition): Operand[][] {
  if ('of' in condition) {
    return [condition.of].flat().flatMap(comparisonsIn);
  }
  return [condition.op === 'has' ? [condition.name, 0] : [condition.left, condition.right]];
}

export const namesIn = (condition: Condition): string[] =>
  comparisonsIn(condition)
    .flat()
    .filter((operand) => typeof operand === 'string');
