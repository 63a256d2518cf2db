import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mergeBackup, readBackup, writeBackup } from './backup.ts';

const union = (ours, theirs) => [...new Set([...ours, ...theirs])];
const mergeFor = (key) => (key.startsWith('list') ? union : undefined);
const FILE = readFileSync(new URL('./fixtures/backup-v1.json', import.meta.url), 'utf8');
const ITEMS = { 'list:a': '[1,2]', 'list:b': '["ß"]' };

test('a version 1 file is written and read, without what must stay on its device', () => {
  expect(writeBackup({ ...ITEMS, token: '"secret"' }, (key) => key in ITEMS)).toBe(FILE.trim());
  expect(readBackup(FILE)).toEqual({ ok: true, value: ITEMS });
  const edited = JSON.stringify(JSON.parse(FILE), null, 2).replaceAll('\n', '\r\n');
  expect(readBackup(edited)).toEqual({ ok: true, value: ITEMS });
});

test.each([
  ['', 'not-a-backup'],
  ['{"format":1}', 'not-a-backup'],
  [FILE.slice(0, -9), 'backup-damaged'],
  [FILE.replace('[1,2]', '[1,3]'), 'backup-damaged'],
  [FILE.replace('"format":1', '"format":2'), 'backup-newer'],
])('%s is refused as %s', (text, reason) => {
  expect(readBackup(text)).toEqual({ ok: false, reason });
});

test('merging adds and joins, plants no other key, and changes nothing the second time', () => {
  const stored = { 'list:a': '[3]', 'list:c': 'damaged' };
  const backup = { ...ITEMS, 'list:c': '[1]', token: '"planted"' };
  const changes = mergeBackup(stored, backup, mergeFor);
  expect(changes).toEqual({ 'list:a': '[3,1,2]', 'list:b': '["ß"]' });
  expect(mergeBackup({ ...stored, ...changes }, backup, mergeFor)).toEqual({});
});
