// A story's lines as a paper gamebook has them. The reader's script draws its own in their place.
import { formatAddress } from '@parlour/book';
import { ENERGY, type Condition, type Statement } from '@parlour/story';
import type { Element, ElementContent } from 'hast';
import { element, text } from '../emit/markup.ts';
import type { Words } from '../emit/words.ts';
import type { StoryLine } from '../model.ts';

const COMPARISONS = {
  '>=': 'atLeast',
  '<=': 'atMost',
  '>': 'moreThan',
  '<': 'lessThan',
  '=': 'exactly',
  '!=': 'otherThan',
} as const;
const OPPOSITES = { '>=': '<', '<=': '>', '>': '<=', '<': '>=', '=': '!=', '!=': '=' } as const;

const spoken = (name: string): string => name.replaceAll('_', ' ').trim();

/** A `not` is carried down to the names, where it is easiest to say. */
function say(condition: Condition, t: Words, isDenied = false): string {
  switch (condition.op) {
    case 'has':
      return t(isDenied ? 'lacks' : 'has', { name: spoken(condition.name) });
    case 'not':
      return say(condition.of, t, !isDenied);
    case 'and':
    case 'or': {
      const parts = condition.of.map((each) => {
        const isCompound = 'of' in each && !(each.op === 'not' && !('of' in each.of));
        return isCompound ? `(${say(each, t, isDenied)})` : say(each, t, isDenied);
      });
      return parts.join(` ${t((condition.op === 'and') === isDenied ? 'or' : 'and')} `);
    }
    default: {
      const [left = '', right = ''] = [condition.left, condition.right].map((side) =>
        typeof side === 'number'
          ? side
          : side === ENERGY
            ? t('energy')
            : t('countOf', { name: spoken(side) }),
      );
      return t(COMPARISONS[isDenied ? OPPOSITES[condition.op] : condition.op], { left, right });
    }
  }
}

/** What winning a game or a fight gives. */
export const prizeOf = (statement: Statement, t: Words): string | undefined =>
  'gives' in statement && statement.gives
    ? t('ifWon', { name: spoken(statement.gives) })
    : undefined;

const paragraph = (...content: (string | ElementContent)[]): Element =>
  element(
    'p',
    {},
    content.map((each) => (typeof each === 'string' ? text(each) : each)),
  );

const shut = (summary: string, words: string): Element =>
  element('details', {}, [element('summary', {}, [text(summary)]), paragraph(words)]);

function question(statement: Extract<Statement, { kind: 'riddle' | 'quiz' }>, t: Words): Element[] {
  const { kind, answers, gives } = statement;
  // In the order of the alphabet, which says nothing of the right one.
  const options = [...answers].sort().map((answer) => element('li', {}, [text(answer)]));
  return [
    paragraph(element('strong', {}, [text(statement.question)])),
    ...(kind === 'quiz' ? [element('ul', {}, options)] : []),
    shut(t('answer'), answers[0] ?? ''),
    ...(gives ? [paragraph(t('ifRight', { name: spoken(gives) }))] : []),
  ];
}

function instruction(statement: Statement, t: Words): string {
  switch (statement.kind) {
    case 'set': {
      const { value } = statement;
      const name = spoken(statement.name);
      return value === 0 || value === 1
        ? t(value ? 'noteDown' : 'crossOut', { name })
        : t('setTo', { name, value });
    }
    case 'add': {
      const { name, amount } = statement;
      const values = { name: spoken(name), amount: Math.abs(amount) };
      return name === ENERGY
        ? t(amount < 0 ? 'loseEnergy' : 'gainEnergy', values)
        : t(amount < 0 ? 'takeAway' : 'add', values);
    }
    case 'if':
    case 'gate':
      return t(statement.kind, { condition: say(statement.condition, t) });
    case 'else':
    case 'end':
      return t(statement.kind);
    case 'ending':
      return t('ending', { title: statement.title });
    default:
      return prizeOf(statement, t) ?? '';
  }
}

function contentOf(statement: Statement, titles: string[], t: Words): Element[] {
  switch (statement.kind) {
    case 'choice': {
      const link = element('a', { href: formatAddress({ chapter: statement.to }) }, [
        text(statement.label),
      ]);
      return [paragraph(link, ` ${t('turnTo', { title: titles[statement.to] ?? '' })}`)];
    }
    case 'riddle':
    case 'quiz':
      return question(statement, t);
    case 'hint':
      return [shut(t('hint'), statement.text)];
    default:
      return [paragraph(element('em', {}, [text(instruction(statement, t))]))];
  }
}

export const writeLine = ({ statement, number }: StoryLine, titles: string[], t: Words): Element =>
  element(
    'div',
    { className: ['parlour-book-line'], dataLine: String(number) },
    contentOf(statement, titles, t),
  );
