import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';

const BENCHMARKS = [
  'classes-postgres',
  'classes-sqlite',
  'library',
  'manuscripts',
  'minesweeper-growth',
  'minesweeper-no-guess',
  'minesweeper-tap',
  'minesweeper-wins',
  'race',
  'opening',
  'rithmomachia-perft',
  'rithmomachia-puzzles',
  'rithmomachia-strength',
  'rooms',
  'school',
  'story',
];

/** On a Linux virtual machine: ticks of work, and ticks that its host gave to others instead. */
function ticks() {
  const line = existsSync('/proc/stat') ? readFileSync('/proc/stat', 'utf8').split('\n')[0] : '';
  const [, user = 0, nice = 0, system = 0, , , , , stolen = 0] = line.split(/\s+/).map(Number);
  return { wanted: user + nice + system + stolen, stolen };
}

const wanted = process.argv.slice(2);
const chosen = BENCHMARKS.filter((name) => wanted.every((word) => name.includes(word)));
if (chosen.length === 0) {
  console.error(`No benchmark matches "${wanted.join(' ')}". There are: ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of chosen) {
  console.log(`\n== ${name}`);
  const before = ticks();
  await (await import(`./${name}.js`)).run();
  const after = ticks();
  const share = (after.stolen - before.stolen) / (after.wanted - before.wanted);
  if (share > 0.02) {
    console.log(
      `The machine's host withheld ${Math.round(share * 100)}% of the CPU time, which lengthens waits.`,
    );
  }
}
