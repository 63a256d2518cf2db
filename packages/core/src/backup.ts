// Everything on a device as one file, and merging such a file into another device.
import * as v from 'valibot';
import { sortedJson } from './local/save.ts';
import { fingerprint } from './random.ts';
import { ok, refuse, type Result } from './result.ts';

const KIND = 'parlour-backup';
const FORMAT = 1;

/** In bytes. A browser keeps about 5 million characters for a site. */
export const LARGEST_BACKUP = 30_000_000;

/** Stored texts, by key. */
export type Items = Record<string, string>;

/** Joins what two devices have under one key. Giving back `ours` keeps it; so does throwing. */
export type Merge = (ours: unknown, theirs: unknown) => unknown;

/** How a key's two values are joined, or `undefined` for a key that never leaves its device. */
export type MergeFor = (key: string) => Merge | undefined;

const headSchema = v.object({ kind: v.literal(KIND), format: v.number() });
const backupSchema = v.object({ check: v.string(), items: v.record(v.string(), v.string()) });

export function writeBackup(stored: Items, isCarried: (key: string) => boolean): string {
  const items = Object.fromEntries(Object.entries(stored).filter(([key]) => isCarried(key)));
  return JSON.stringify({
    kind: KIND,
    format: FORMAT,
    check: fingerprint(sortedJson(items)),
    items,
  });
}

export function readBackup(text: string): Result<Items> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse(text.includes(KIND) ? 'backup-damaged' : 'not-a-backup');
  }
  if (!v.is(headSchema, json)) {
    return refuse('not-a-backup');
  }
  if (json.format > FORMAT) {
    return refuse('backup-newer');
  }
  return v.is(backupSchema, json) && json.check === fingerprint(sortedJson(json.items))
    ? ok(json.items)
    : refuse('backup-damaged');
}

function joined(merge: Merge, ours: string, theirs: string): string {
  try {
    const parsed: unknown = JSON.parse(ours);
    const merged = merge(parsed, JSON.parse(theirs));
    return merged === parsed ? ours : JSON.stringify(merged);
  } catch {
    return ours;
  }
}

/** What a device must write to have a backup's items too. Nothing of its own is removed. */
export function mergeBackup(stored: Items, backup: Items, mergeFor: MergeFor): Items {
  const changes = Object.entries(backup).flatMap(([key, theirs]) => {
    const [merge, ours] = [mergeFor(key), stored[key]];
    const text = merge && (ours === undefined ? theirs : joined(merge, ours, theirs));
    return text === undefined || text === ours ? [] : [[key, text]];
  });
  return Object.fromEntries(changes);
}
