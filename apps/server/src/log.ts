import { destination, pino, type Logger } from 'pino';

/** JSON lines, except on a terminal, where a person reads them. */
export function createLog(): Logger {
  if (!process.stdout.isTTY) {
    // A log that cannot be written must not stop the games.
    return pino(destination({ sync: true, maxLength: 1_000_000 }).on('error', () => {}));
  }
  return pino(
    {},
    {
      write(line) {
        const { msg, room, err } = JSON.parse(line);
        console.log([msg, room, err?.stack].filter(Boolean).join(' '));
      },
    },
  );
}
