import Database from 'libsql';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '../fixtures/harness.js';
import { openSqlite } from './sqlite.ts';

test('commits are synced through to the drive, on macOS too', async () => {
  const exec = vi.spyOn(Database.prototype, 'exec');
  const store = await openSqlite(temporaryFolder());
  const db = exec.mock.contexts.at(-1);
  const setting = (name) => db.prepare(`PRAGMA ${name}`).get()[name];
  expect([setting('synchronous'), setting('fullfsync')]).toEqual([2, 1]);
  await store.close();
});

test('the package loads where libsql cannot', async () => {
  vi.resetModules();
  vi.doMock('libsql', () => Promise.reject(new Error('No build for this platform')));
  const server = await import('../index.ts');
  await expect(server.openSqlite(temporaryFolder())).rejects.toThrow();
  expect(server.openPostgres).toBeTypeOf('function');
});
