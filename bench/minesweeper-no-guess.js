import { spawnSync } from 'node:child_process';
import which from 'which';
import { generateNoGuess } from '../packages/minesweeper/dist/solver.js';
import { round, verdict } from './report.js';

const BOARDS = [
  { width: 30, height: 16, mines: 99, count: 1000, isCompared: true },
  { width: 30, height: 16, mines: 170, count: 1000, isCompared: true },
  { width: 100, height: 100, mines: 2063, count: 20 },
];

function ours({ count, ...size }) {
  const before = process.cpuUsage();
  const times = Array.from({ length: count }, (_, board) => {
    const start = (board * 7919) % (size.width * size.height);
    const began = performance.now();
    const made = generateNoGuess({ ...size, start, seed: `bench-${board}` });
    if (!made.ok) {
      throw new Error(made.reason);
    }
    return performance.now() - began;
  });
  const { user, system } = process.cpuUsage(before);
  return { each: (user + system) / 1000 / count, slowest: Math.max(...times) };
}

/** CPU milliseconds a board, from the shell's `times`. */
function tathams(program, { width, height, mines, count }) {
  const script = '"$0" --generate "$1" "$2" >/dev/null && times';
  const args = ['-c', script, program, String(count), `${width}x${height}n${mines}`];
  const { stdout, stderr } = spawnSync('sh', args, { encoding: 'utf8' });
  const parts = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].slice(2);
  if (parts.length !== 2) {
    throw new Error(`${program} failed: ${stderr}`);
  }
  return (parts.reduce((sum, [, m, s]) => sum + m * 60 + Number(s), 0) * 1000) / count;
}

export function run() {
  const peer = which.sync('sgt-mines', { path: `${process.env.PATH}:/usr/games`, nothrow: true });
  if (!peer) {
    console.log('There is no peer to compare with. Install sgt-puzzles for its sgt-mines.');
  }
  for (const { isCompared, ...board } of BOARDS) {
    const name = `${board.width}×${board.height} with ${board.mines} mines`;
    const { each, slowest } = ours(board);
    console.log(`${name}: ${round(each)} ms of CPU a board; the slowest took ${round(slowest)} ms`);
    if (peer && isCompared) {
      const theirs = tathams(peer, board);
      verdict(`${round(each / theirs)} of sgt-mines' ${round(theirs)} ms`, each <= theirs / 2);
    }
  }
}
