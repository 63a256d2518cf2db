import { afterEach, expect, test, vi } from 'vitest';
import { showProgress } from './progress.ts';

afterEach(() => void vi.unstubAllEnvs());

/** What is written for a picture done at each of these times. */
function shown(stream, times) {
  vi.stubEnv('TERM', 'xterm');
  const written = [];
  let now = 0;
  const progress = showProgress({ ...stream, write: (text) => written.push(text) }, () => now);
  times.forEach((time, done) => {
    now = time;
    progress.update({
      path: 'Tales/Goose',
      books: { done: 0, total: 2 },
      pictures: { done, total: 9 },
    });
  });
  progress.end();
  return written;
}

test('a log gets a plain line now and then, and none for a quick build', () => {
  expect(shown({}, [0, 900])).toEqual([]);
  expect(shown({}, [0, 1000, 1500, 3000])).toEqual([
    'Book 1 of 2, picture 1 of 9: Tales/Goose\n',
    'Book 1 of 2, picture 3 of 9: Tales/Goose\n',
  ]);
});

test('a terminal gets one line that fits, and is left clean', () => {
  expect(shown({ isTTY: true, columns: 12 }, [300])).toEqual(['\r\x1b[2KBook 1 of 2', '\r\x1b[2K']);
});
