import { memoryStorage, openTestSession } from '../packages/core/dist/testing.js';
import { minesweeper } from '../packages/minesweeper/dist/index.js';
import { percentile, round, verdict } from './report.js';

/** Clears a board at Expert's density, timing each move with its view and its save. */
async function clear(width, height, seed) {
  const storage = memoryStorage();
  const session = openTestSession(minesweeper, { storage, seed });
  await session.restart({ width, height, mines: Math.round((width * height * 99) / 480) });
  await session.send({ type: 'reveal', cell: 0 });
  const save = () => [...storage.items.values()][0];
  const mined = new Set(JSON.parse(save()).match.state.layout);
  const times = [];
  for (let cell = 0; !session.getSnapshot().outcome; cell += 1) {
    if (session.getSnapshot().view.cells[cell] === 'covered') {
      const began = performance.now();
      await session.send({ type: mined.has(cell) ? 'flag' : 'reveal', cell });
      times.push(performance.now() - began);
    }
  }
  return { cells: width * height, 'move ms': percentile(times, 0.5), 'save bytes': save().length };
}

export async function run() {
  for (let warmUp = 0; warmUp < 10; warmUp += 1) {
    await clear(30, 16, `warm-${warmUp}`);
  }
  const small = await clear(30, 16, 'bench');
  const large = await clear(100, 100, 'bench');
  const growth = (what) => large[what] / small[what];
  const row = (what) => [
    what,
    { '30×16': round(small[what]), '100×100': round(large[what]), ratio: round(growth(what)) },
  ];
  console.table(Object.fromEntries(Object.keys(small).map(row)));
  verdict('a move grows no faster than the board', growth('move ms') <= growth('cells'));
  verdict(
    'a finished save grows no faster than the board',
    growth('save bytes') <= growth('cells'),
  );
}
