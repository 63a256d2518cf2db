import { seededRandom } from '../packages/core/dist/index.js';
import { layMines, neighbours } from '../packages/minesweeper/dist/rules/board.js';
import { bestMove, mineProbabilities } from '../packages/minesweeper/dist/solver.js';
import { round, verdict } from './report.js';

const EXPERT = { width: 30, height: 16, mines: 99 };
const START = 3 * EXPERT.width + 3;
const GAMES = Number(process.env.GAMES ?? 10_000);
const AROUND = Array.from({ length: 480 }, (_, cell) => neighbours(EXPERT, cell));

function lowestChance(position) {
  const chances = mineProbabilities(position).value;
  const covered = [...chances.keys()].filter((cell) => position.cells[cell] === null);
  return covered.reduce((a, b) => (chances[b] < chances[a] ? b : a));
}

/** Every safe cell is opened before `guess` is asked, since the order of those changes nothing. */
function wins(seed, guess) {
  const mined = new Set(layMines(EXPERT, START, seededRandom(seed)));
  const position = { ...EXPERT, cells: AROUND.map(() => null) };
  let left = AROUND.length - EXPERT.mines;
  for (let queue = [START]; ;) {
    for (const cell of queue) {
      if (mined.has(cell)) {
        return false;
      }
      if (position.cells[cell] === null) {
        position.cells[cell] = AROUND[cell].filter((other) => mined.has(other)).length;
        left -= 1;
        queue.push(...(position.cells[cell] === 0 ? AROUND[cell] : []));
      }
    }
    if (left === 0) {
      return true;
    }
    const chances = mineProbabilities(position).value;
    queue = [...chances.keys()].filter((cell) => !chances[cell] && position.cells[cell] === null);
    queue = queue.length > 0 ? queue : [guess(position)];
  }
}

function play(name, guess) {
  const began = process.cpuUsage();
  const games = Array.from(
    { length: GAMES },
    (_, game) => `${process.env.SEED ?? 'expert'}-${game}`,
  );
  const share = games.filter((seed) => wins(seed, guess)).length / GAMES;
  const margin = 1.96 * Math.sqrt((share * (1 - share)) / GAMES);
  const each = process.cpuUsage(began).user / 1000 / GAMES;
  console.log(
    `${name}: ${(share * 100).toFixed(2)}% ± ${(margin * 100).toFixed(2)} (95%) of ${GAMES} games, ${round(each)} ms a game`,
  );
  return share;
}

export function run() {
  const share = play('bestMove', bestMove);
  play('Always the lowest chance', lowestChance);
  verdict('bestMove wins at least 52%', share >= 0.52);
}
