import type { BuildProgress } from '@parlour/book-compiler';
import { printable } from './printable.ts';

interface Terminal {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

const CLEAR_LINE = '\r\x1b[2K';

/** One line that rewrites itself on a terminal, and a line now and then in a log. */
export function showProgress(
  stream: Terminal,
  now: () => number = Date.now,
): { update(progress: BuildProgress): void; end(): void } {
  const isLive = stream.isTTY && process.env.TERM !== 'dumb';
  let due = now() + (isLive ? 200 : 1000);
  let isShown = false;
  return {
    update({ path, books, pictures }) {
      if (now() < due) {
        return;
      }
      due = now() + (isLive ? 80 : 2000);
      const detail = pictures.total > 0 ? `, picture ${pictures.done} of ${pictures.total}` : '';
      const line = `Book ${books.done + 1} of ${books.total}${detail}: ${printable(path)}`;
      // A line that wrapped could not be cleared.
      const room = (stream.columns || 80) - 1;
      stream.write(isLive ? CLEAR_LINE + [...line].slice(0, room).join('') : `${line}\n`);
      isShown = true;
    },
    end() {
      if (isLive && isShown) {
        stream.write(CLEAR_LINE);
      }
    },
  };
}
