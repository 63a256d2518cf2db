import { ok, refuse, type Result } from '@parlour/core';
import {
  LARGEST_BACKUP,
  mergeBackup,
  readBackup,
  writeBackup,
  type Items,
} from '@parlour/core/backup';
import { loadGames } from '../games.ts';
import { kindOf } from './carried.ts';

const stored = (): Items =>
  Object.fromEntries(
    Object.keys(localStorage).map((key) => [key, localStorage.getItem(key) ?? '']),
  );

export const exportDevice = (): string => writeBackup(stored(), (key) => kindOf(key) !== undefined);

/** All or nothing. */
function write(changes: Items, before: Items): boolean {
  try {
    Object.entries(changes).forEach(([key, text]) => localStorage.setItem(key, text));
    // A tab hears only of other tabs' writes.
    dispatchEvent(new StorageEvent('storage'));
    return true;
  } catch {
    const keys = Object.keys(changes);
    keys.forEach((key) => localStorage.removeItem(key));
    keys
      .filter((key) => key in before)
      .forEach((key) => localStorage.setItem(key, before[key] ?? ''));
    return false;
  }
}

/** Merges a backup in. It gives how many stored things changed, and how many games here were kept. */
export async function importDevice(file: File): Promise<Result<{ changed: number; kept: number }>> {
  const backup =
    file.size > LARGEST_BACKUP ? refuse('not-a-backup') : readBackup(await file.text());
  if (!backup.ok) {
    return backup;
  }
  const { mergesFor } = await import('./merges.ts');
  const games = await Promise.all(
    (await loadGames()).map(async (entry) => (await entry.load()).game),
  );
  let kept = 0;
  const before = stored();
  const changes = mergeBackup(
    before,
    backup.value,
    mergesFor(games, () => (kept += 1)),
  );
  return write(changes, before)
    ? ok({ changed: Object.keys(changes).length, kept })
    : refuse('backup-unwritable');
}
