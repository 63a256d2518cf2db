import * as v from 'valibot';
import type { LogEntry } from '../match.ts';

/**
 * A log packed for saving, which happens after every move. An entry's JSON is split into its
 * shape, with each number as `0`, and its numbers, as differences from the entry before. So an
 * entry costs a few bytes however long the match or large the board.
 */
export interface MoveLog {
  shapes: string[];
  /** For each entry: the index of its shape, then its differences, then `;`. */
  moves: string;
  length: number;
  /** The latest entry's numbers. */
  last: number[];
}

/** Takes in every digit, in runs short enough to be exact. */
const NUMBER = /0|[1-9]\d{0,11}/g;

export const EMPTY_LOG: MoveLog = { shapes: [], moves: '', length: 0, last: [] };

export const moveLogSchema: v.GenericSchema<MoveLog> = v.object({
  shapes: v.array(v.string()),
  moves: v.string(),
  length: v.number(),
  last: v.array(v.number()),
});

export function logMove(log: MoveLog, entry: LogEntry): MoveLog {
  const text = JSON.stringify(entry);
  const shape = text.replace(NUMBER, '0');
  const shapes = log.shapes.includes(shape) ? log.shapes : [...log.shapes, shape];
  const last = (text.match(NUMBER) ?? []).map(Number);
  const differences = last.map((number, at) => number - (log.last[at] ?? 0) || '');
  const moves = `${log.moves}${[shapes.indexOf(shape), ...differences].join()};`;
  return { shapes, moves, length: log.length + 1, last };
}

/** `null` if the log is damaged. */
export function unpackLog({ shapes, moves }: MoveLog): LogEntry[] | null {
  let last: number[] = [];
  try {
    return moves
      .split(';')
      .slice(0, -1)
      .map((line) => {
        const [shape = 0, ...differences] = line.split(',').map(Number);
        last = differences.map((difference, at) => difference + (last[at] ?? 0));
        const numbers = [...last];
        const text = shapes[shape]?.replace(/0/g, () => String(numbers.shift()));
        const [now, by, move] = JSON.parse(text ?? '') as LogEntry;
        return [now, by, move];
      });
  } catch {
    return null;
  }
}
