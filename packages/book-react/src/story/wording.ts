import type { Condition } from '@parlour/story';
import type { useText } from '../text.ts';

type Translate = ReturnType<typeof useText>;

/** A name as the reader sees it. */
export function nameInWords(name: string | number, t: Translate): string {
  return name === 'energy' ? t('story.energy') : String(name).replaceAll('_', ' ').trim();
}

const OPPOSITES = { '>=': '<', '<=': '>', '>': '<=', '<': '>=', '=': '!=', '!=': '=' } as const;
const KEYS = {
  '>=': 'atLeast',
  '<=': 'atMost',
  '>': 'more',
  '<': 'fewer',
  '=': 'exactly',
  '!=': 'other',
} as const;
const MIRRORED = { '>=': '<=', '<=': '>=', '>': '<', '<': '>', '=': '=', '!=': '!=' } as const;

/** What a condition wants, such as "ferry and at least 3 coins". */
export function conditionInWords(condition: Condition, t: Translate, locale: string): string {
  function say(part: Condition, isDenied: boolean, isInner: boolean): string {
    if (part.op === 'not') {
      return say(part.of, !isDenied, isInner);
    }
    if (part.op === 'has') {
      const name = nameInWords(part.name, t);
      return isDenied ? t('story.without', { name }) : name;
    }
    if ('of' in part) {
      const type = (part.op === 'and') === isDenied ? 'disjunction' : 'conjunction';
      const list = new Intl.ListFormat(locale, { type }).format(
        part.of.map((each) => say(each, isDenied, true)),
      );
      return isInner ? `(${list})` : list;
    }
    const op = isDenied ? OPPOSITES[part.op] : part.op;
    const [name, amount, sense] =
      typeof part.left === 'number'
        ? [part.right, part.left, MIRRORED[op]]
        : [part.left, part.right, op];
    return t(`story.${KEYS[sense]}`, {
      name: nameInWords(name, t),
      amount: nameInWords(amount, t),
    });
  }
  return say(condition, false, false);
}
