import { dayOf } from '../packages/core/dist/index.js';
import { dailyPuzzle } from '../packages/rithmomachia/dist/puzzle.js';
import { percentile, round, verdict } from './report.js';
import { cpuMs } from './rithmomachia/players.js';

const DAYS = 365;

/** Composes and proves a year of daily puzzles. */
export function run() {
  const times = {};
  const positions = new Set();
  for (let day = 1; day <= DAYS; day += 1) {
    const began = cpuMs();
    const { goal, start } = dailyPuzzle(dayOf(Date.UTC(2027, 0, day))).value;
    (times[goal] ??= []).push(cpuMs() - began);
    positions.add(JSON.stringify(start.config.position));
  }
  for (const [goal, all] of Object.entries(times)) {
    const [median, most] = [0.5, 1].map((share) => round(percentile(all, share)));
    console.log(`${goal}: ${median} ms of CPU at the median, and ${most} at most`);
  }
  verdict(`${DAYS} days have ${positions.size} different puzzles`, positions.size === DAYS);
}
