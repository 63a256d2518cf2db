import { ok, refuse, type Result } from '@parlour/core';
import * as v from 'valibot';
import { recordsSchema, type Records } from './tables.ts';

/** Format 2 adds a game's wasted clicks. */
const FORMAT = 2;
const KIND = 'parlour-minesweeper-records';
export const LARGEST_RECORDS_FILE = 5_000_000;

/** In the oldest format that holds them, so that as many releases as can will open the file. */
export function exportRecords(tables: Records): string {
  const hasWasted = Object.values(tables).some((games) => games.some((game) => game.length > 5));
  return JSON.stringify({ kind: KIND, format: hasWasted ? FORMAT : 1, tables });
}

export function importRecords(text: string): Result<Records> {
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
  const tables = v.safeParse(recordsSchema, file.tables, { abortEarly: true });
  return (file.format === 1 || file.format === FORMAT) &&
    tables.success &&
    !Array.isArray(file.tables)
    ? ok(tables.output)
    : refuse('records-damaged');
}
