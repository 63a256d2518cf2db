import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeRealisticBook } from './library/book.js';
import { benchFirstBuild } from './library/first-build.js';
import { CLI, measure } from './library/measure.js';
import { percentile, round, verdict } from './report.js';

const PEER = fileURLToPath(new URL('./library/flatten.js', import.meta.url));
/** The last is the one that is edited. */
const FOUR = [
  { chapters: 8, pictures: 23 },
  { chapters: 9, pictures: 41 },
  { chapters: 9, pictures: 58 },
  { chapters: 10, pictures: 83 },
];

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

function median(once) {
  const runs = Array.from({ length: 5 }, (_, run) => once(run));
  return mapValues(runs[0], (_, key) =>
    percentile(
      runs.map((run) => run[key]),
      0.5,
    ),
  );
}

async function benchLibrary(books, hasPeers = false) {
  const root = mkdtempSync(path.join(tmpdir(), 'parlour-bench-'));
  try {
    const library = path.join(root, 'books');
    let manuscript;
    for (const [seed, book] of books.entries()) {
      manuscript = await writeRealisticBook(path.join(library, `book_${seed}`), { ...book, seed });
    }
    if (hasPeers) {
      await benchFirstBuild(root, library);
    }
    const text = readFileSync(manuscript, 'utf8');
    const build = () => measure(CLI, 'build', library, '--out', path.join(root, 'site'));
    return {
      'first build': build(),
      unchanged: median(build),
      'one word': median((run) => {
        writeFileSync(manuscript, text.replace('Once', `Take${run}`));
        return build();
      }),
      ...(hasPeers && {
        'peer: PNG to JPEG': measure(PEER, library),
        'peer: idle Node': median(() => measure('--eval', '')),
      }),
    };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

async function benchGrowth(what, few, many) {
  const [small, large] = [await benchLibrary(few), await benchLibrary(many)];
  const growth = mapValues(small, (row, step) =>
    mapValues(row, (value, key) => large[step][key] / value),
  );
  const cell = (step, key) =>
    `${round(small[step][key])} → ${round(large[step][key])} (${round(growth[step][key])}×)`;
  console.log(`\nTen times ${what}`);
  console.table(mapValues(small, (row, step) => mapValues(row, (_, key) => cell(step, key))));
  verdict(
    'time and memory grow no faster than the input',
    Object.values(growth)
      .flatMap(Object.values)
      .every((ratio) => ratio <= 10),
  );
}

export async function run() {
  const four = await benchLibrary(FOUR, true);
  const peerOf = (step) => four[/first|PNG/.test(step) ? 'peer: PNG to JPEG' : 'peer: idle Node'];
  console.log('Four books, with 205 pictures');
  console.table(
    mapValues(four, (row, step) =>
      mapValues({ ...row, 'CPU to peer': row['CPU s'] / peerOf(step)['CPU s'] }, round),
    ),
  );
  verdict('an unchanged rebuild takes under a second', four.unchanged.s < 1);
  verdict('a one-word edit takes under a second', four['one word'].s < 1);

  // At full size, 2,050 pictures would fill 5 GB.
  const light = FOUR.map((book) => ({ ...book, scale: 0.2 }));
  await benchGrowth(
    'the books, with pictures a fifth as wide',
    light,
    Array(10).fill(light).flat(),
  );
  await benchGrowth('one book’s length', [FOUR[0]], [{ chapters: 80, pictures: 230 }]);
}
