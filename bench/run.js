import { cpus } from 'node:os';

const BENCHMARKS = ['minesweeper-growth', 'minesweeper-tap', 'rooms'];

const wanted = process.argv.slice(2);
const chosen = BENCHMARKS.filter((name) => wanted.every((word) => name.includes(word)));
if (chosen.length === 0) {
  console.error(`No benchmark matches "${wanted.join(' ')}". There are: ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of chosen) {
  console.log(`\n== ${name}`);
  await (await import(`./${name}.js`)).run();
}
