import { mkdirSync } from 'node:fs';
import path from 'node:path';
import type Database from 'libsql';
import { HomeworkTables, type Sql } from '../homework/tables.ts';
import {
  newerSchema,
  type Commit,
  type Heartbeat,
  type RoomStore,
  type StoredMatchEnd,
  type StoredPart,
} from './store.ts';

/** Add to the end, and never edit one that has been released. */
const MIGRATIONS = [
  `CREATE TABLE rooms (code TEXT PRIMARY KEY, revision INTEGER NOT NULL, active_at INTEGER NOT NULL, json TEXT NOT NULL);
   CREATE TABLE moves (code TEXT NOT NULL, revision INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (code, revision)) WITHOUT ROWID;
   CREATE TABLE processes (id TEXT PRIMARY KEY, seen_at INTEGER NOT NULL);`,
  'CREATE TABLE match_ends (id TEXT PRIMARY KEY, json TEXT NOT NULL);',
  `CREATE TABLE room_parts (code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, name TEXT NOT NULL, revision INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (code, name));
   CREATE TABLE homework (id TEXT PRIMARY KEY, secret_hash TEXT NOT NULL UNIQUE, delete_at INTEGER NOT NULL, json TEXT NOT NULL);
   CREATE TABLE homework_children (homework TEXT NOT NULL REFERENCES homework ON DELETE CASCADE, child TEXT NOT NULL, name TEXT NOT NULL, place INTEGER NOT NULL, PRIMARY KEY (homework, child));
   CREATE TABLE hand_ins (homework TEXT NOT NULL, child TEXT NOT NULL, round INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (homework, child, round), FOREIGN KEY (homework, child) REFERENCES homework_children ON DELETE CASCADE);`,
];

/** While several rooms are busy, their commits wait up to this long to share one sync. */
const GROUP_MS = 12;

type Db = Database.Database;
type Driver = typeof Database;

function transact<T>(db: Db, work: () => T): T {
  db.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    db.exec('COMMIT');
    return result;
  } catch (error) {
    // A full disk has already rolled it back.
    if (db.inTransaction) {
      db.exec('ROLLBACK');
    }
    throw error;
  }
}

/** The system lets go of this lock however the process ends. A file of its own leaves backups free to read. */
function lockFolder(Sqlite: Driver, folder: string): Db {
  const lock = new Sqlite(path.join(folder, 'rooms.lock'));
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return lock;
  } catch (cause) {
    lock.close();
    throw new Error(
      `Another server holds the data folder ${folder}. Stop it, or give each a folder of its own.`,
      { cause },
    );
  }
}

function openDatabase(Sqlite: Driver, file: string): Db {
  const db = new Sqlite(file);
  const { user_version: version } = db.prepare('PRAGMA user_version').get() as {
    user_version: number;
  };
  if (version > MIGRATIONS.length) {
    throw newerSchema(version, MIGRATIONS.length);
  }
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA busy_timeout = 1000');
  db.exec('PRAGMA foreign_keys = ON');
  // On macOS a plain sync stops at the drive's cache. Other systems ignore this.
  db.exec('PRAGMA fullfsync = ON');
  // In kB. The default holds the pages of only 250 busy rooms.
  db.exec('PRAGMA cache_size = -32000');
  MIGRATIONS.slice(version).forEach((sql, done) =>
    transact(db, () => db.exec(`${sql} PRAGMA user_version = ${version + done + 1}`)),
  );
  return db;
}

function groupCommits(db: Db): { commit: RoomStore['commit']; flush(): void } {
  const insert = db.prepare(
    'INSERT OR IGNORE INTO rooms (revision, active_at, json, code) VALUES (?, ?, ?, ?)',
  );
  const update = db.prepare(
    'UPDATE rooms SET revision = ?1, active_at = ?2, json = ?3 WHERE code = ?4 AND revision = ?1 - 1',
  );
  const log = db.prepare('INSERT INTO moves VALUES (?, ?, ?)');
  const putPart = db.prepare(
    'INSERT INTO room_parts VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET revision = ?3, json = ?4',
  );
  const dropPart = db.prepare('DELETE FROM room_parts WHERE code = ? AND name = ?');
  const clearLog = db.prepare('DELETE FROM moves WHERE code = ?');
  const noteEnd = db.prepare('INSERT OR IGNORE INTO match_ends VALUES (?, ?)');
  const waiting: { commit: Commit; resolve(won: boolean): void; reject(error: unknown): void }[] =
    [];
  let last = { at: -Infinity, onlyCode: '' };

  function write(commit: Commit): boolean {
    const { code, revision, activeAt, json, move, clearsLog, matchEnd, parts = [] } = commit;
    const won =
      (revision === 1 ? insert : update).run([revision, activeAt, json, code]).changes === 1;
    for (const part of won ? parts : []) {
      if (part.json === null) {
        dropPart.run([code, part.name]);
      } else {
        putPart.run([code, part.name, revision, part.json]);
      }
    }
    if (won && clearsLog) {
      clearLog.run([code]);
    }
    if (won && move !== null) {
      log.run([code, revision, move]);
    }
    if (won && matchEnd) {
      noteEnd.run([matchEnd.id, matchEnd.json]);
    }
    return won;
  }

  function flush(): void {
    const group = waiting.splice(0);
    if (group.length === 0) {
      return;
    }
    try {
      const results = transact(db, () => group.map(({ commit }) => write(commit)));
      group.forEach(({ resolve }, at) => resolve(results[at] ?? false));
    } catch (error) {
      group.forEach(({ reject }) => reject(error));
    }
    last = {
      at: performance.now(),
      onlyCode: group.length === 1 ? (group[0]?.commit.code ?? '') : '',
    };
  }

  const commit: RoomStore['commit'] = (next) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ commit: next, resolve, reject }) === 1) {
        const wait = next.code === last.onlyCode ? 0 : last.at + GROUP_MS - performance.now();
        void (wait > 0 ? setTimeout(flush, wait) : setImmediate(flush));
      }
    });
  return { commit, flush };
}

function homeworkIn(db: Db): HomeworkTables {
  const run = <Row>(statement: string, values: unknown[]): Row[] =>
    db.prepare(statement.replaceAll('$', '?')).all(values) as Row[];
  // Otherwise the names would stay readable in free pages and in the write-ahead log.
  const erase: Sql = async <Row>(statement: string, ...values: unknown[]) => {
    db.exec('PRAGMA secure_delete = ON');
    try {
      const rows = run<Row>(statement, values);
      if (rows.length > 0) {
        db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      }
      return rows;
    } finally {
      db.exec('PRAGMA secure_delete = OFF');
    }
  };
  return new HomeworkTables('', async (statement, ...values) => run(statement, values), erase);
}

/** Keeps rooms in `rooms.sqlite` in that folder, which one process holds at a time. */
export async function openSqlite(folder: string): Promise<RoomStore> {
  // A native module, which a server on PostgreSQL should not need.
  const { default: Sqlite } = await import('libsql');
  mkdirSync(folder, { recursive: true });
  const lock = lockFolder(Sqlite, folder);
  const unlock = (): void => {
    lock.exec('ROLLBACK');
    lock.close();
  };
  const file = path.join(folder, 'rooms.sqlite');
  let db: Db;
  try {
    db = openDatabase(Sqlite, file);
  } catch (cause) {
    unlock();
    throw new Error(`Cannot open ${file}: ${(cause as Error).message}`, { cause });
  }
  const { commit, flush } = groupCommits(db);
  const load = db.prepare('SELECT json FROM rooms WHERE code = ?');
  const parts = db.prepare('SELECT name, json FROM room_parts WHERE code = ? AND revision > ?');
  const revisions = db
    .prepare('SELECT code, revision FROM rooms WHERE code IN (SELECT value FROM json_each(?))')
    .raw();
  const moves = db.prepare('SELECT json FROM moves WHERE code = ? ORDER BY revision LIMIT ?').raw();
  const beat = db.prepare('INSERT OR REPLACE INTO processes VALUES (?, ?)');
  const matchEnds = db.prepare(
    'SELECT id, json FROM match_ends WHERE id NOT IN (SELECT value FROM json_each(?)) ORDER BY rowid LIMIT ?',
  );
  const forgetEnd = db.prepare('DELETE FROM match_ends WHERE id = ?');
  // Holding the lock proves that they have all stopped.
  const earlier = (
    db.prepare('SELECT id, seen_at FROM processes').raw().all() as [string, number][]
  ).map(([id, seenAt]): Heartbeat => ({ id, seenAt, hasStopped: true }));

  return {
    commit,
    load: async (code) => (load.get([code]) as { json: string } | undefined)?.json ?? null,
    async loadParts(code, since) {
      const row = load.get([code]) as { json: string } | undefined;
      return row ? { json: row.json, parts: parts.all([code, since]) as StoredPart[] } : null;
    },
    homework: homeworkIn(db),
    revisions: async (codes) =>
      new Map(revisions.all([JSON.stringify(codes)]) as [string, number][]),
    moves: async (code, most) => (moves.all([code, most]) as [string][]).flat(),
    async beat({ id, seenAt }) {
      beat.run([id, seenAt]);
      return earlier;
    },
    async expire(before) {
      transact(db, () => {
        db.prepare(
          'DELETE FROM moves WHERE code IN (SELECT code FROM rooms WHERE active_at < ?)',
        ).run([before]);
        db.prepare('DELETE FROM rooms WHERE active_at < ?').run([before]);
        db.prepare('DELETE FROM processes WHERE seen_at < ?').run([before]);
      });
    },
    claimMatchEnds: async ({ except, most }) =>
      matchEnds.all([JSON.stringify(except), most]) as StoredMatchEnd[],
    forgetMatchEnd: async (id) => void forgetEnd.run([id]),
    async close() {
      flush();
      try {
        db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      } finally {
        db.close();
        unlock();
      }
    },
  };
}
