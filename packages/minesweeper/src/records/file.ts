import { ok, refuse, type Result } from '@parlour/core';
import * as v from 'valibot';
import { replaysSchema, type Replays } from '../replays/kept.ts';
import { recordsSchema, type Records } from './tables.ts';

/** Format 2 adds a game's wasted clicks, and 3 its flags and the replays. */
const FORMAT = 3;
const KIND = 'parlour-minesweeper-records';
export const LARGEST_RECORDS_FILE = 5_000_000;

/** In the oldest format that holds them, so that as many releases as can will open the file. */
export function exportRecords(tables: Records, replays: Replays = {}): string {
  const games = Object.values(tables).flat();
  if (Object.keys(replays).length > 0 || games.some((game) => game.length > 6)) {
    return JSON.stringify({ kind: KIND, format: 3, tables, replays });
  }
  return JSON.stringify({
    kind: KIND,
    format: games.some((game) => game.length > 5) ? 2 : 1,
    tables,
  });
}

const fileSchema = v.object({
  format: v.picklist([1, 2, FORMAT]),
  tables: recordsSchema,
  replays: v.optional(replaysSchema, {}),
});

/** A file's records, and the replays of their best games. */
export function readRecordsFile(text: string): Result<{ records: Records; replays: Replays }> {
  if (text.length > LARGEST_RECORDS_FILE) {
    return refuse('records-too-large');
  }
  let file: unknown;
  try {
    file = JSON.parse(text.trim());
  } catch {
    return refuse(text.includes(KIND) ? 'records-damaged' : 'records-unknown');
  }
  if (!v.is(v.looseObject({ kind: v.literal(KIND) }), file)) {
    return refuse('records-unknown');
  }
  if (typeof file.format === 'number' && file.format > FORMAT) {
    return refuse('records-newer');
  }
  const read = v.safeParse(fileSchema, file, { abortEarly: true });
  return read.success && !Array.isArray(file.tables)
    ? ok({ records: read.output.tables, replays: read.output.replays })
    : refuse('records-damaged');
}

/** A file's records alone. */
export function importRecords(text: string): Result<Records> {
  const read = readRecordsFile(text);
  return read.ok ? ok(read.value.records) : read;
}
