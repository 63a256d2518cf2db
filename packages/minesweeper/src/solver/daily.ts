import { ok, refuse, seededRandom, type Result } from '@parlour/core';
import { PRESETS, type MinesweeperConfig } from '../rules/config.ts';
import { generateNoGuess } from './no-guess.ts';

/** The no-guess board of a day, given as `YYYY-MM-DD`. A fixture pins it, and so the generator too. */
export function dailyBoard(day: string): Result<MinesweeperConfig> {
  if (!day || new Date(day).toJSON()?.slice(0, 10) !== day) {
    return refuse('bad-day');
  }
  const size = PRESETS.intermediate;
  const seed = `daily ${day}`;
  const start = Math.floor(seededRandom(`${seed} start`)() * size.width * size.height);
  const made = generateNoGuess({ ...size, start, seed });
  return made.ok
    ? ok({ ...size, noGuess: true, layout: made.value, start, origin: 'daily' })
    : made;
}
