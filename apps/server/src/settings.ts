import { parseArgs } from 'node:util';
import type { Limits } from '@parlour/rooms-server';

export const HELP = `Serves the Parlour arcade and its rooms on one port.

Usage: parlour-server [options]

  --port <number>         Default 3000. 0 takes any free port.     PORT
  --host <address>        Default 127.0.0.1. With 0.0.0.0, phones  HOST
                          on the same network can join.
  --data <dir>            SQLite's folder. Default parlour-data.   PARLOUR_DATA
  --database-url <url>    Use PostgreSQL instead, which several    DATABASE_URL
                          processes can share.
  --public-url <url>      The address to put in room links.        PARLOUR_PUBLIC_URL
  --allow-origin <list>   Other sites that may use the rooms.      PARLOUR_ALLOW_ORIGIN
  --trust-proxy <list>    Proxies' addresses or ranges, or         PARLOUR_TRUST_PROXY
                          "loopback".
  --limit <name=n,...>    messagesPerSecond, roomsPerHour,         PARLOUR_LIMIT
                          wrongTriesPerMinute, membersPerRoom,
                          connectionsPerAddress.
  --version, --help

An option overrides the variable beside it. Lists are separated by commas.
GET /health answers 200 while the store does.`;

export interface Settings {
  port: number;
  host: string;
  data: string;
  databaseUrl: string | undefined;
  publicUrl: string | undefined;
  allowedOrigins: string[];
  trustedProxies: string[];
  limits: Partial<Limits>;
}

const text = { type: 'string' } as const;
const list = { type: 'string', multiple: true } as const;
const OPTIONS = {
  port: text,
  host: text,
  data: text,
  'database-url': text,
  'public-url': text,
  'allow-origin': list,
  'trust-proxy': list,
  limit: list,
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const split = (given: string[] | undefined, variable = ''): string[] =>
  (given ?? [variable])
    .flatMap((each) => each.split(','))
    .map((each) => each.trim())
    .filter(Boolean);

/** Throws an error that names the setting at fault. */
export function readSettings(
  args: string[],
  env: NodeJS.ProcessEnv,
): Settings | 'help' | 'version' {
  const { values } = parseArgs({ args, options: OPTIONS });
  if (values.help || values.version) {
    return values.help ? 'help' : 'version';
  }
  const port = values.port ?? (env.PORT || '3000');
  const databaseUrl = (values['database-url'] ?? env.DATABASE_URL) || undefined;
  const publicUrl = (values['public-url'] ?? env.PARLOUR_PUBLIC_URL) || undefined;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`The port must be a number from 0 to 65535, not "${port}".`);
  }
  // The address is not repeated, since it may hold a password.
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new Error('The database URL must begin with postgres:// or postgresql://.');
  }
  if (publicUrl && !(/^https?:\/\//.test(publicUrl) && URL.canParse(publicUrl))) {
    throw new Error(`The public URL must begin with http:// or https://, unlike "${publicUrl}".`);
  }
  const limits = split(values.limit, env.PARLOUR_LIMIT).map((limit) => limit.split('='));
  return {
    port: Number(port),
    host: values.host || env.HOST || '127.0.0.1',
    data: values.data || env.PARLOUR_DATA || 'parlour-data',
    databaseUrl,
    publicUrl: publicUrl?.replace(/\/$/, ''),
    allowedOrigins: split(values['allow-origin'], env.PARLOUR_ALLOW_ORIGIN),
    trustedProxies: split(values['trust-proxy'], env.PARLOUR_TRUST_PROXY),
    limits: Object.fromEntries(limits.map(([name, value]) => [name, Number(value)])),
  };
}
