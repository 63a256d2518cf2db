import type { Seat } from '@parlour/core';
import type { Side } from '../rules/cells.ts';
import { nextGameConfig, seatOf, type RithmomachiaConfig } from '../rules/config.ts';
import { parseConfig } from '../rules/parse-config.ts';
import { readPly } from './notation.ts';
import { playAs } from '../rules/rithmomachia.ts';
import type { Ending, RithmomachiaMove, RithmomachiaView } from '../rules/state.ts';
import { startingView } from '../rules/turn.ts';

const FORMAT = 1;
const LONGEST_TEXT = 200_000;
const MOST_PLIES = 5000;
const LONGEST_QUOTE = 24;

const DRAWS = ['repetitionDraw', 'quietDraw'] as const;
const SETTINGS = {
  modern: ['points', ...DRAWS],
  classical: ['common', 'proper', 'bodies', 'goods', 'digits', 'honour', ...DRAWS],
} as const;

const TAG = /\[(\w+) +"([^"\n]*)"\]/g;
const RESULTS = ['1-0', '0-1', '1/2-1/2'];

const resultOf = ({ winner }: Ending): string =>
  winner ? (winner === 'white' ? '1-0' : '0-1') : '1/2-1/2';

/** A game as text: its settings as tags, a numbered line for each pair of plies, and the result. */
export function exportGame({ config, moves, ending }: RithmomachiaView): string {
  const tags = [
    ['rithmomachia', FORMAT],
    ['rules', config.rules],
    ...SETTINGS[config.rules].map((name) => [name, config[name] ?? 'off']),
    ...Object.entries(config.position ?? {}).map(([side, pieces]) => [
      `${side}Pieces`,
      pieces.trim().replace(/\s+/g, ' '),
    ]),
  ];
  const lines = moves.flatMap((_, at) =>
    at % 2 === 0 ? `${at / 2 + 1}. ${moves.slice(at, at + 2).join(' ')}` : [],
  );
  const head = tags.map(([name, value]) => `[${name} "${value}"]`);
  return [...head, '', ...lines, ...(ending ? [resultOf(ending)] : []), ''].join('\n');
}

export interface GameRecord {
  config: RithmomachiaConfig;
  /** With the resignation or agreed draw that its result implies. */
  moves: { side: Side; move: RithmomachiaMove }[];
}

export interface ImportFault {
  ok: false;
  reason: string;
  /** The first bad move: its number, whose it is, and its text. */
  at?: { number: number; side: Side; text: string };
}

function settingOf(text: string): unknown {
  if (/^(\d{1,9}|true|false)$/.test(text)) {
    return /\d/.test(text) ? Number(text) : text === 'true';
  }
  return text === 'off' ? null : text;
}

function closingMoves(result: string): GameRecord['moves'] {
  return result === '1/2-1/2'
    ? [
        { side: 'white', move: { type: 'offer-draw' } },
        { side: 'black', move: { type: 'accept-draw' } },
      ]
    : [{ side: result === '1-0' ? 'black' : 'white', move: { type: 'resign' } }];
}

/** Reads a game and plays it through the rules. Bare moves are played under `fallback`. */
export function importGame(
  text: string,
  fallback: Partial<RithmomachiaConfig> = {},
): { ok: true; value: GameRecord } | ImportFault {
  const fault = (reason: string): ImportFault => ({ ok: false, reason });
  if (text.length > LONGEST_TEXT) {
    return fault('record-too-long');
  }
  const tags = [...text.matchAll(TAG)].map(([, name, value = '']) => [name, settingOf(value)]);
  const { rithmomachia = FORMAT, whitePieces, blackPieces, ...given } = Object.fromEntries(tags);
  const words = text
    .replace(TAG, ' ')
    .split(/\s+/)
    .map((word) => word.replace(/^\d+\.+/, ''))
    .filter(Boolean);
  const result = RESULTS.includes(words.at(-1) ?? '') ? words.pop() : undefined;
  if (rithmomachia !== FORMAT) {
    return fault('record-newer');
  }
  if (words.length > MOST_PLIES) {
    return fault('record-too-long');
  }
  if (words.length + tags.length === 0) {
    return fault('record-empty');
  }
  const position = (whitePieces ?? blackPieces) ? { white: whitePieces, black: blackPieces } : null;
  const config = parseConfig(tags.length > 0 ? { ...given, position } : fallback);
  if (!config.ok) {
    return config;
  }

  const isModern = config.value.rules === 'modern';
  const moves: GameRecord['moves'] = [];
  let view = startingView(config.value);
  for (const [ply, word] of words.entries()) {
    const side = view.turn;
    const at = { number: Math.floor(ply / 2) + 1, side, text: word.slice(0, LONGEST_QUOTE) };
    const written = word.toUpperCase().replace(/[X×]/, 'x').replace('–', '-');
    const move = readPly(written, isModern);
    if (!move) {
      return { ...fault('bad-notation'), at };
    }
    const played = playAs(view, move, side);
    if (!played.ok) {
      return { ...played, at };
    }
    view = played.value;
    // Classical captures are automatic, so a record may leave them out.
    const actual = view.moves.at(-1) ?? '';
    if (written !== actual && (isModern || written !== actual.slice(0, 5))) {
      return { ...fault('captures-differ'), at };
    }
    moves.push({ side, move });
  }
  if (result && view.ending && result !== resultOf(view.ending)) {
    return fault('result-differs');
  }
  const closing = result && !view.ending ? closingMoves(result) : [];
  return { ok: true, value: { config: config.value, moves: [...moves, ...closing] } };
}

/**
 * What a session restarts with to load a record in place of a game with the `current` settings.
 * The players keep their colours, and later games start where they would have.
 */
export function restartFor(
  record: GameRecord,
  current: RithmomachiaConfig,
): { config: RithmomachiaConfig; moves: { seat: Seat; move: RithmomachiaMove }[] } {
  const { white, position: laterPosition } = nextGameConfig(current);
  const config = { ...record.config, white, laterPosition };
  const moves = record.moves.map(({ side, move }) => ({ seat: seatOf(config, side), move }));
  return { config, moves };
}
