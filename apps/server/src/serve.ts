import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { attachRooms, openPostgres, openSqlite } from '@parlour/rooms-server';
import { localUrl, networkUrl } from './addresses.ts';
import { games } from './games.ts';
import { createLog } from './log.ts';
import type { Settings } from './settings.ts';
import { serveSite } from './site.ts';

const LONGEST_SHUTDOWN_MS = 10_000;

/** Starts the server, which then runs until it is signalled. */
export async function serve(settings: Settings): Promise<void> {
  const { port, host, data, databaseUrl, publicUrl, allowedOrigins, trustedProxies, limits } =
    settings;
  const log = createLog();
  const store = await (databaseUrl ? openPostgres(databaseUrl) : openSqlite(data));
  const server = createServer(
    serveSite(fileURLToPath(new URL('arcade', import.meta.url)), allowedOrigins, () =>
      rooms.health(),
    ),
  );
  let address: string | null = null;
  const rooms = await attachRooms(server, {
    games,
    store,
    limits,
    log,
    trustedProxies,
    allowedOrigins: publicUrl ? [...allowedOrigins, publicUrl] : allowedOrigins,
    address: () => address,
  });

  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    await rooms.close();
    const { code } = cause as NodeJS.ErrnoException;
    const why =
      code === 'EADDRINUSE' ? 'the port is in use. Choose another with --port or PORT' : code;
    throw new Error(`Cannot listen on ${host}:${port}: ${why}.`, { cause });
  }

  async function stop(signal: string): Promise<void> {
    log.info({ signal }, 'Stopping');
    setTimeout(() => process.exit(1), LONGEST_SHUTDOWN_MS).unref();
    server.close();
    await rooms.close();
    log.info({}, 'Stopped');
    process.exit(0);
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);

  const bound = server.address() as AddressInfo;
  const url = localUrl(bound);
  address = publicUrl ?? networkUrl(bound);
  log.info({ url, store: databaseUrl ? 'postgres' : 'sqlite' }, `Parlour is at ${url}/`);
  log.info(
    {},
    address
      ? `Other devices can open ${address}/`
      : 'To let phones on this network join, start with --host 0.0.0.0 or HOST=0.0.0.0',
  );
}
