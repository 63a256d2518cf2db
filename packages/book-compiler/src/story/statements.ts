import { ENERGY, parseCondition, parseName, type Statement } from '@parlour/story';
import { closest } from 'fastest-levenshtein';
import { EXAMPLES, splitAtArrow } from '../directives.ts';
import { quote } from '../fault.ts';
import type { Directive } from '../model.ts';

/** Gives a chapter's number for a title as a choice has it, or says what is wrong. */
export type FindChapter = (typed: string) => { to?: number; problem?: string };

const exactly = (title: string): string => title.toLowerCase().replace(/\s+/g, ' ');
const loosely = (title: string): string => title.toLowerCase().replace(/[\p{P}\p{Z}\p{C}]/gu, '');

export function chapterFinder(titles: string[]): FindChapter {
  const indexes = [exactly, loosely].map((fold) => {
    const index = new Map<string, number[]>();
    titles.forEach((title, chapter) =>
      index.set(fold(title), [...(index.get(fold(title)) ?? []), chapter]),
    );
    return (typed: string): number[] | undefined => index.get(fold(typed));
  });
  return (typed) => {
    const [to, ...others] = indexes.map((find) => find(typed)).find(Boolean) ?? [];
    if (to === undefined) {
      const nearest =
        titles[
          titles.map(exactly).indexOf(closest(exactly(typed).slice(0, 200), titles.map(exactly)))
        ];
      return {
        problem: `leads nowhere, since no chapter is called ${quote(typed)}. The nearest title is ${quote(nearest ?? '')}.`,
      };
    }
    const problem = `leads to ${quote(typed)}, which is the title of ${others.length + 1} chapters. The first is used. Give each a title of its own.`;
    return others.length > 0 ? { to, problem } : { to };
  };
}

const AMOUNT = String.raw`([+\-−–]? ?\d{1,9})`;
const NAME_AND_AMOUNT = new RegExp(`^(.+?)(?:[ ,=]+|(?=[+]))${AMOUNT}$`);
const AMOUNT_AND_NAME = new RegExp(`^${AMOUNT} (.+)$`);

const toNumber = (typed: string): number =>
  Number(typed.replace(/[−–]/, '-').replace(' ', '')) || 0;

function readAddition(argument: string): Statement | null {
  const [, typed, after] = NAME_AND_AMOUNT.exec(argument) ?? [];
  const [, before, rest] = AMOUNT_AND_NAME.exec(argument) ?? [];
  const name = parseName(typed ?? rest ?? argument);
  return name ? { kind: 'add', name, amount: toNumber(after ?? before ?? '1') } : null;
}

function readQuestion(kind: 'riddle' | 'quiz', argument: string): Statement | null {
  // A question may hold an equals sign of its own. Without spaces round any, the last one serves.
  const end = argument.includes(' = ')
    ? argument.lastIndexOf(' = ') + 1
    : argument.lastIndexOf('=');
  const question = argument.slice(0, Math.max(end, 0)).trim();
  const answers = [
    ...new Set(
      argument
        .slice(end + 1)
        .split('|')
        .map((answer) => answer.trim()),
    ),
  ].filter(Boolean);
  return question && answers.length > (kind === 'quiz' ? 1 : 0)
    ? { kind, question, answers }
    : null;
}

/** What a line says, or `null` if it cannot be read. Choices, games and enemies need more than the line. */
export function readStatement({ kind, argument }: Directive): Statement | null {
  switch (kind) {
    case 'set':
    case 'unset': {
      const [, typed = argument, amount] =
        (kind === 'set' && new RegExp(`^(.+?) ?= ?${AMOUNT}$`).exec(argument)) || [];
      const name = parseName(typed);
      return name
        ? { kind: 'set', name, value: amount ? toNumber(amount) : Number(kind === 'set') }
        : null;
    }
    case 'add':
      return readAddition(argument);
    case 'energy':
      return new RegExp(`^${AMOUNT}$`).test(argument)
        ? { kind: 'add', name: ENERGY, amount: toNumber(argument) }
        : null;
    case 'if':
    case 'gate': {
      const typed = kind === 'gate' ? argument.replace(/[ ,;]+strict$/i, '') : argument;
      const parsed = parseCondition(typed);
      if (!parsed.ok) {
        return null;
      }
      return kind === 'if'
        ? { kind, condition: parsed.value }
        : { kind, condition: parsed.value, isStrict: typed !== argument };
    }
    case 'else':
    case 'end':
      return { kind };
    case 'riddle':
    case 'quiz':
      return readQuestion(kind, argument);
    case 'hint':
      return argument ? { kind, text: argument } : null;
    case 'ending':
      return argument ? { kind, title: argument } : null;
    default:
      return null;
  }
}

/** With no words before its arrow, or no arrow, a choice is called by its chapter's title. */
export function readChoice(argument: string): [label: string, title: string] {
  const [label, title] = splitAtArrow(argument) ?? ['', argument];
  return [label || title, title];
}

export const remedyFor = (kind: Directive['kind']): string => `Write it like ${EXAMPLES[kind]}.`;
