// All that the compiler knows of how a `[[…]]` line is written, whatever the manuscript's format.
import { LIMITS } from './limits.ts';
import { isNear } from './near.ts';
import { textOf, type Directive, type Run } from './model.ts';

/** How each is written, for messages. */
export const EXAMPLES: Record<Directive['kind'], string> = {
  game: '[[game: minesweeper]]',
  enemy: '[[enemy: The Oven Newt]]',
  choice: '[[choice: Take the left path -> The Wood]]',
  set: '[[set: lantern]]',
  unset: '[[unset: lantern]]',
  add: '[[add: coins 2]]',
  if: '[[if: lantern and coins >= 3]]',
  else: '[[else]]',
  end: '[[end if]]',
  riddle: '[[riddle: What has a bed but never sleeps? = a river | river]]',
  quiz: '[[quiz: Who kept the lamp? = Mira | Tam | Nobody]]',
  hint: '[[hint: Think of water.]]',
  gate: '[[gate: ferry]]',
  energy: '[[energy: +2]]',
  ending: '[[ending: Home by Dawn]]',
  audio: '[[audio: rain.mp3]]',
};

const KINDS = Object.keys(EXAMPLES) as Directive['kind'][];
const WHOLE_LINE = /^\[ ?\[ ?(.*?) ?\] ?\]$/;
const WORD_AND_ARGUMENT = /^([a-z]+) ?[:：] ?(.*)$/i;
const INVISIBLE = /[\u00ad\u200b-\u200f\u2060]/g;
/** As typed, or as an editor has changed it. The private letters are Word's arrows in Wingdings. */
const ARROW = /[-‐‑–—−]{1,3} ?>|={1,2}>|[→⟶⇒➔➜➝➞➡⮕🡪🡺\uf0e0\uf0e8]\ufe0f?/gu;
/** At the line's end it may have several words. Among a game's settings it has one. */
const GIVES = /(?:^|[ ,;|]+)gives ?= ?(?:([^=|]*)$|([^\s,;]+)(?= ?[,;]? ?\w+ ?=))/i;
const SETTING = /([A-Za-z]\w*) ?= ?("[^"]*"|'[^']*'|\[[^\]]*\]|[^\s"',;]+) ?[,;]?/g;

function kindOf(inner: string): [Directive['kind'], string] | null {
  if (/^(else|end ?-?if|end|\/if) ?:?$/i.test(inner)) {
    return [/^else/i.test(inner) ? 'else' : 'end', ''];
  }
  const [, word = '', argument = ''] = WORD_AND_ARGUMENT.exec(inner) ?? [];
  const kind = KINDS.find(
    (each) => each === word.toLowerCase() && each !== 'else' && each !== 'end',
  );
  if (kind) {
    return [kind, argument];
  }
  // Twine's way to write a choice.
  return inner.search(ARROW) >= 0 && !isNear(word, 'choice') ? ['choice', inner] : null;
}

/** The directive that a line holds, if its text is nothing else. */
export function readDirective(line: Run[]): Directive | null {
  if (!line.some((run) => run.type === 'text' && !run.marks.code && run.text.includes('['))) {
    return null;
  }
  const typed = textOf(line);
  if (typed.length > LIMITS.directiveLetters) {
    return null;
  }
  const inner = WHOLE_LINE.exec(typed.replace(INVISIBLE, ''))?.[1];
  const [kind, argument = ''] = (inner && !inner.includes('[[') && kindOf(inner)) || [];
  if (!kind) {
    return null;
  }
  const prize = /^(game|enemy|riddle|quiz)$/.test(kind) ? GIVES.exec(argument) : null;
  const gives = prize?.[1] ?? prize?.[2];
  return {
    type: 'directive',
    kind,
    argument: (prize ? argument.replace(GIVES, '') : argument).trim(),
    gives,
    typed,
  };
}

/** A choice's words, and the title after its last arrow. */
export function splitAtArrow(argument: string): [label: string, title: string] | null {
  const arrow = [...argument.matchAll(ARROW)].at(-1);
  return arrow
    ? [argument.slice(0, arrow.index).trim(), argument.slice(arrow.index + arrow[0].length).trim()]
    : null;
}

/** What looks like a directive but is shown as text, with its likely remedy. */
export function findStrayDirective(runs: Run[]): { typed: string; remedy: string } | null {
  const text = textOf(runs.filter((run) => run.type !== 'text' || !run.marks.code));
  const [typed, word = '', rest = ''] =
    /\[\[ ?(\p{L}+)((?:(?!\]\]).){0,200})(?:\]\])?/u.exec(text) ??
    /^\[ ?(\p{L}+)( ?:.*\]\])$/u.exec(text) ??
    [];
  if (!typed) {
    return null;
  }
  const name = word.toLowerCase();
  if (/^els(e ?)?if\b/i.test(word + rest)) {
    return {
      typed,
      remedy:
        'Write [[else]] and [[if: …]] on two lines, and close each "if" with its own [[end if]].',
    };
  }
  const kind =
    KINDS.find((each) => each === name) ??
    KINDS.find((each) => isNear(name, each)) ??
    (rest.search(ARROW) >= 0 ? 'choice' : undefined);
  if (kind) {
    return { typed, remedy: `Write it like ${EXAMPLES[kind]}, on a line of its own.` };
  }
  return /^ ?:/.test(rest)
    ? { typed, remedy: `A line can begin with: ${KINDS.join(', ')}.` }
    : null;
}

/** A directive as an author types it, for a message. */
export const formatDirective = (kind: Directive['kind'], argument: string): string =>
  `[[${kind}: ${argument}]]`;

function valueOf(typed: string): unknown {
  const bare = /^["']/.test(typed) ? typed.slice(1, -1).trim() : typed;
  try {
    return JSON.parse(/^(true|false|null)$/i.test(bare) ? bare.toLowerCase() : bare);
  } catch {
    return bare;
  }
}

interface Argument {
  name: string;
  settings: [name: string, value: unknown][];
  /** Whatever follows the name and is no setting. */
  stray: string;
}

/** Reads an argument such as `minesweeper rows=9, mines=10`. */
export function readArgument(argument: string): Argument {
  // A word processor curls quotes, and may change hyphens too.
  const line = argument
    .replace(/[“”„‟«»″]/g, '"')
    .replace(/[‘’‚]/g, "'")
    .replace(/[‐‑–−]/g, '-');
  const start = line.search(/[A-Za-z]\w* ?=/);
  const rest = start < 0 ? '' : line.slice(start);
  return {
    name: (start < 0 ? line : line.slice(0, start)).replace(/["',;]/g, '').trim(),
    settings: [...rest.matchAll(SETTING)].map(([, name = '', value = '']) => [
      name,
      valueOf(value),
    ]),
    stray: rest.replace(SETTING, '').trim(),
  };
}
