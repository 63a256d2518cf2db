// All that the compiler knows of how a `[[…]]` line is written, whatever the manuscript's format.
import { textOf, type Directive, type Run } from './model.ts';

const KINDS: Directive['kind'][] = ['game', 'enemy'];
const WHOLE_LINE = new RegExp(String.raw`^\[\[ ?(${KINDS.join('|')}) ?:(.*)\]\]$`, 'i');
const OPENING = new RegExp(String.raw`\[\[ ?(${KINDS.join('|')})\b.{0,60}`, 'i');
const INVISIBLE = /[\u00ad\u200b-\u200d\u2060]/g;
const SETTING = /([A-Za-z]\w*) ?= ?("[^"]*"|'[^']*'|\[[^\]]*\]|[^\s"',;]+) ?[,;]?/g;

/** The directive that a line holds, if its text is nothing else. */
export function readDirective(line: Run[]): Directive | null {
  if (!line.some((run) => run.type === 'text' && !run.marks.code && run.text.includes('['))) {
    return null;
  }
  const typed = textOf(line);
  const [, word, argument = ''] = WHOLE_LINE.exec(typed.replace(INVISIBLE, '')) ?? [];
  const kind = KINDS.find((each) => each === word?.toLowerCase());
  return kind && !argument.includes('[[')
    ? { type: 'directive', kind, argument: argument.trim(), typed }
    : null;
}

/** What looks like a directive amid other text, where it has no effect. */
export const findStrayDirective = (runs: Run[]): string | undefined =>
  OPENING.exec(textOf(runs.filter((run) => run.type !== 'text' || !run.marks.code)))?.[0];

/** A directive as an author types it, for a message. */
export const formatDirective = (kind: Directive['kind'], argument: string): string =>
  `[[${kind}: ${argument}]]`;

export const STRAY_REMEDY = `Write ${KINDS.map((kind) => formatDirective(kind, '…')).join(' or ')} on a line of its own.`;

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
