// A first build against the released compiler's, and how soon `dev` shows a chapter.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { releasedFolder } from '../released.js';
import { round, verdict } from '../report.js';
import { CLI, measure } from './measure.js';
import { sharp } from './pictures.js';

/** How near a book's pictures are to their sources at each size, as mean PSNR, and their mean weight. */
async function likeness(source, built) {
  const { pictures } = JSON.parse(readFileSync(path.join(built, 'book.json'), 'utf8'));
  const sums = { small: [0, 0], phone: [0, 0], large: [0, 0] };
  for (const [place, { sizes }] of pictures.entries()) {
    const file = path.join(source, `images/image${place + 1}.${(place + 1) % 3 ? 'png' : 'jpg'}`);
    for (const [size, sum] of Object.values(sums).entries()) {
      const content = readFileSync(path.join(built, sizes[size].href));
      const { data, info } = await sharp(content).raw().toBuffer({ resolveWithObject: true });
      const exact = await sharp(file)
        .resize(info.width, info.height, { fit: 'fill' })
        .raw()
        .toBuffer();
      const error =
        data.reduce((all, level, at) => all + (level - exact[at]) ** 2, 0) / data.length;
      sum[0] += (10 * Math.log10(255 ** 2 / error)) / pictures.length;
      sum[1] += content.length / 1000 / pictures.length;
    }
  }
  return sums;
}

/** Seconds from starting `dev`, with nothing cached, to having a chapter and its picture. */
async function firstChapter(root, library) {
  const began = performance.now();
  const temporary = mkdtempSync(path.join(root, 'tmp-'));
  const dev = spawn(process.execPath, [CLI, 'dev', library, '--port', '0'], {
    env: { ...process.env, TMPDIR: temporary, TEMP: temporary },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    let said = '';
    while (!/http:\S+/.test(said)) {
      said += await once(dev.stdout, 'data');
    }
    const book = `${/http:\S+/.exec(said)[0]}books/book_3/`;
    const { chapters, pictures } = await (await fetch(`${book}book.json`)).json();
    for (const file of [chapters[0].href, pictures[0].sizes[1].href]) {
      const response = await fetch(book + file);
      await response.arrayBuffer();
      if (!response.ok) {
        throw new Error(`dev answered ${response.status} for ${file}.`);
      }
    }
    return (performance.now() - began) / 1000;
  } finally {
    dev.kill();
    await once(dev, 'close');
  }
}

export async function benchFirstBuild(root, library) {
  const released = path.join(releasedFolder(), 'apps/reader/dist/cli.js');
  const build = (cli, name, meta) => {
    writeFileSync(path.join(library, 'meta.json'), JSON.stringify(meta));
    return measure(cli, 'build', library, '--out', path.join(root, name));
  };
  const builds = {
    released: build(released, 'released', {}),
    now: build(CLI, 'now', { epub: false }),
    'now, with EPUBs': build(CLI, 'with-epubs', {}),
  };
  const share = (name) => builds[name]['CPU s'] / builds.released['CPU s'];
  console.log('\nA first build');
  console.table(
    Object.entries(builds).map(([name, { s, 'CPU s': cpu, MB }]) => ({
      name,
      s: round(s),
      'CPU s': round(cpu),
      MB: round(MB),
      'CPU to released': round(share(name)),
    })),
  );
  verdict('a first build takes at most 0.6 of the released CPU', share('now') <= 0.6);

  const source = path.join(library, 'book_0');
  const before = await likeness(source, path.join(root, 'released/books/book_0'));
  const after = await likeness(source, path.join(root, 'now/books/book_0'));
  const change = (size, figure) => `${round(before[size][figure])} → ${round(after[size][figure])}`;
  console.table(
    Object.keys(before).map((size) => ({ size, 'PSNR, dB': change(size, 0), kB: change(size, 1) })),
  );
  verdict(
    'pictures are within 0.2 dB of the released ones, or better',
    Object.keys(before).every((size) => after[size][0] > before[size][0] - 0.2),
  );

  const seconds = await firstChapter(root, library);
  console.log(`dev shows a chapter and its picture after ${round(seconds)} s`);
  verdict('dev shows the first chapter within 3 s', seconds <= 3);
}
