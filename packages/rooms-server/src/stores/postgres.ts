import { setTimeout as sleep } from 'node:timers/promises';
import { createAdapter } from '@socket.io/postgres-adapter';
import pg from 'pg';
import { HomeworkTables, type Sql } from '../homework/tables.ts';
import {
  newerSchema,
  type Heartbeat,
  type RoomStore,
  type StoredMatchEnd,
  type StoredPart,
} from './store.ts';

/** Add to the end, and never edit one that has been released. */
const MIGRATIONS = [
  `CREATE TABLE parlour_rooms (code text PRIMARY KEY, revision integer NOT NULL, active_at bigint NOT NULL, json text NOT NULL);
   CREATE TABLE parlour_moves (code text REFERENCES parlour_rooms ON DELETE CASCADE, revision integer, json text NOT NULL, PRIMARY KEY (code, revision));
   CREATE TABLE parlour_processes (id text PRIMARY KEY, seen_at bigint NOT NULL, has_stopped boolean NOT NULL);
   CREATE TABLE parlour_attachments (id bigserial UNIQUE, created_at timestamptz DEFAULT now(), payload bytea);`,
  'CREATE TABLE parlour_match_ends (id text PRIMARY KEY, ended_at bigint NOT NULL, process text NOT NULL, json text NOT NULL);',
  `CREATE TABLE parlour_room_parts (code text REFERENCES parlour_rooms ON DELETE CASCADE, name text, revision integer NOT NULL, json text NOT NULL, PRIMARY KEY (code, name));
   CREATE TABLE parlour_homework (id text PRIMARY KEY, secret_hash text NOT NULL UNIQUE, delete_at bigint NOT NULL, json text NOT NULL);
   CREATE TABLE parlour_homework_children (homework text REFERENCES parlour_homework ON DELETE CASCADE, child text, name text NOT NULL, place integer NOT NULL, PRIMARY KEY (homework, child));
   CREATE TABLE parlour_hand_ins (homework text, child text, round integer, json text NOT NULL, PRIMARY KEY (homework, child, round), FOREIGN KEY (homework, child) REFERENCES parlour_homework_children ON DELETE CASCADE);`,
];

/** Any number will do, so long as every server uses the same. */
const MIGRATION_LOCK = 0x7061726c;
const TIMEOUT_MS = 4000;

const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;
const CERTIFICATE_ADVICE =
  "Unlike psql, this server verifies the certificate under sslmode=require. Add sslrootcert=<file> to the URL with your provider's CA, or use sslmode=no-verify.";

/** `$5` has the parts' names, and `$6` their JSON. */
const PUT_PARTS = `
  INSERT INTO parlour_room_parts SELECT code, name, $2, part FROM swapped, unnest($5::text[], $6::text[]) AS given(name, part)
  WHERE part IS NOT NULL ON CONFLICT (code, name) DO UPDATE SET revision = $2, json = excluded.json`;

const INSERT = `
  WITH swapped AS (
    INSERT INTO parlour_rooms VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING code
  ), put AS (${PUT_PARTS}) SELECT code FROM swapped`;

/** The room's own row has no name. */
const LOAD_PARTS = `
  SELECT NULL AS name, json FROM parlour_rooms WHERE code = $1
  UNION ALL SELECT name, json FROM parlour_room_parts WHERE code = $1 AND revision > $2`;

/** One statement, so that a process frozen mid-commit holds no lock. */
const SWAP = `
  WITH swapped AS (
    UPDATE parlour_rooms SET revision = $2, active_at = $3, json = $4
    WHERE code = $1 AND revision = $2 - 1 RETURNING code
  ), put AS (${PUT_PARTS}
  ), dropped AS (
    DELETE FROM parlour_room_parts WHERE code = (SELECT code FROM swapped) AND name = ANY($12::text[])
  ), cleared AS (
    DELETE FROM parlour_moves WHERE $8 AND code = (SELECT code FROM swapped)
  ), logged AS (
    INSERT INTO parlour_moves SELECT code, $2, $7::text FROM swapped WHERE $7::text IS NOT NULL
  ), ended AS (
    INSERT INTO parlour_match_ends SELECT $9::text, $3, $10::text, $11::text FROM swapped
    WHERE $9::text IS NOT NULL ON CONFLICT DO NOTHING
  ) SELECT code FROM swapped`;

const CLAIM = `
  WITH free AS (
    SELECT id FROM parlour_match_ends
    WHERE id <> ALL($3) AND process NOT IN (
      SELECT id FROM parlour_processes WHERE id <> $1 AND seen_at >= $2 AND NOT has_stopped
    ) ORDER BY ended_at LIMIT $4 FOR UPDATE SKIP LOCKED
  ) UPDATE parlour_match_ends SET process = $1 WHERE id IN (SELECT id FROM free) RETURNING id, json`;

const BEAT = `
  WITH own AS (
    INSERT INTO parlour_processes VALUES ($1, $2, $3)
    ON CONFLICT (id) DO UPDATE SET seen_at = $2, has_stopped = $3
  ) SELECT id, seen_at::float8 AS "seenAt", has_stopped AS "hasStopped" FROM parlour_processes WHERE id <> $1`;

function openPool(connectionString: string, max: number): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
    max,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    keepAlive: true,
  });
  // A connection that drops fails its query, if it has one. Unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

async function migrate(connectionString: string): Promise<void> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: TIMEOUT_MS });
  client.on('error', () => {});
  try {
    await client.connect();
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await client.query(
      'CREATE TABLE IF NOT EXISTS parlour_migrations (version integer PRIMARY KEY)',
    );
    const { rows } = await client.query(
      'SELECT coalesce(max(version), 0) AS version FROM parlour_migrations',
    );
    const version: number = rows[0].version;
    if (version > MIGRATIONS.length) {
      throw newerSchema(version, MIGRATIONS.length);
    }
    for (const [done, sql] of MIGRATIONS.slice(version).entries()) {
      await client.query(`${sql} INSERT INTO parlour_migrations VALUES (${version + done + 1})`);
    }
    await client.query('COMMIT');
  } catch (cause) {
    const { message, code } = cause as NodeJS.ErrnoException;
    const advice = UNTRUSTED.test(code ?? '') ? `. ${CERTIFICATE_ADVICE}` : '';
    throw new Error(`Cannot open the PostgreSQL database: ${message || code}${advice}`, { cause });
  } finally {
    await client.end();
  }
}

/** The adapter never gives back a listening connection that has died, so its pool does. */
function openAdapterPool(connectionString: string): pg.Pool {
  const pool = openPool(connectionString, 4);
  const lent = new Set<pg.PoolClient>();
  pool.on('acquire', (client) => lent.add(client));
  pool.on('release', (_, client) => lent.delete(client));
  pool.on('connect', (client) =>
    client.once('end', () => setImmediate(() => lent.has(client) && client.release(true))),
  );
  return pool;
}

/** Keeps rooms in tables named `parlour_*`, which any number of processes may share. */
export async function openPostgres(connectionString: string): Promise<RoomStore> {
  await migrate(connectionString);
  const pool = openPool(connectionString, 10);
  const adapterPool = openAdapterPool(connectionString);
  const rowsOf = async <Row extends pg.QueryResultRow>(
    text: string,
    ...values: unknown[]
  ): Promise<Row[]> => (await pool.query<Row>(text, values)).rows;

  return {
    adapter: () =>
      createAdapter(adapterPool, { channelPrefix: 'parlour', tableName: 'parlour_attachments' }),
    async load(code) {
      return (
        (await rowsOf<{ json: string }>('SELECT json FROM parlour_rooms WHERE code = $1', code))[0]
          ?.json ?? null
      );
    },
    async loadParts(code, since) {
      const { rows } = await pool.query<StoredPart>({
        name: 'parlour-load-parts',
        text: LOAD_PARTS,
        values: [code, since],
      });
      const room = rows.find(({ name }) => !name);
      return room ? { json: room.json, parts: rows.filter((row) => row !== room) } : null;
    },
    homework: new HomeworkTables('parlour_', rowsOf as Sql),
    async commit({ code, revision, activeAt, json, move, clearsLog, matchEnd, parts = [] }) {
      const names = parts.map(({ name }) => name);
      const dropped = parts.flatMap((part) => (part.json === null ? part.name : []));
      const values = [code, revision, activeAt, json, names, parts.map((part) => part.json)];
      const end = [matchEnd?.id, matchEnd?.process, matchEnd?.json];
      const { rowCount } = await (revision === 1
        ? pool.query(INSERT, values)
        : pool.query({
            name: 'parlour-swap',
            text: SWAP,
            values: [...values, move, clearsLog, ...end, dropped],
          }));
      return rowCount === 1;
    },
    async revisions(codes) {
      const rows = await rowsOf<{ code: string; revision: number }>(
        'SELECT code, revision FROM parlour_rooms WHERE code = ANY($1)',
        codes,
      );
      return new Map(rows.map(({ code, revision }) => [code, revision]));
    },
    async moves(code, most) {
      const rows = await rowsOf<{ json: string }>(
        'SELECT json FROM parlour_moves WHERE code = $1 ORDER BY revision LIMIT $2',
        code,
        most,
      );
      return rows.map(({ json }) => json);
    },
    beat: ({ id, seenAt, hasStopped }) => rowsOf<Heartbeat>(BEAT, id, seenAt, hasStopped),
    async expire(before) {
      await rowsOf('DELETE FROM parlour_rooms WHERE active_at < $1', before);
      await rowsOf('DELETE FROM parlour_processes WHERE seen_at < $1', before);
    },
    claimMatchEnds: ({ process, silentSince, except, most }) =>
      rowsOf<StoredMatchEnd>(CLAIM, process, silentSince, except, most),
    async forgetMatchEnd(id) {
      await rowsOf('DELETE FROM parlour_match_ends WHERE id = $1', id);
    },
    async close() {
      await Promise.race([
        Promise.all([pool.end(), adapterPool.end()]),
        sleep(TIMEOUT_MS, null, { ref: false }),
      ]);
    },
  };
}
