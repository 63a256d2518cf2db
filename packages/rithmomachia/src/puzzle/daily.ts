import { ok, refuse, seededRandom, type Result } from '@parlour/core';
import { placeOf } from '../rules/cells.ts';
import { isDay, parseConfig } from '../rules/parse-config.ts';
import type { Placement } from '../rules/pieces.ts';
import type { BoardMove, RithmomachiaView } from '../rules/state.ts';
import { legalMoves, startingView } from '../rules/turn.ts';
import { GOALS, linesOf, type Line, type PuzzleGoal } from './proof.ts';
import { isInArea, sketchPosition } from './sketch.ts';

/** One move for White to find, under modern rules. */
export interface Puzzle {
  day: string;
  goal: PuzzleGoal;
  start: RithmomachiaView;
  answer: Line;
  /** The best of the other moves: the one that a player is likeliest to try. */
  rival: Line;
  /** The legal moves, of which only the answer meets the goal. */
  choices: number;
}

const DAY_MS = 86_400_000;
/** Fewer pieces to choose among would make "take the most" no choice. */
const LEAST_PREY = 4;

/** Whether a move ends within `PUZZLE_AREA`. The proof covers the others too. */
export const isOnShow = ({ to }: Pick<BoardMove, 'to'>): boolean => isInArea(placeOf(to));

/** Whether there is one answer, and a rival that is worth a thought. */
function isSound(goal: PuzzleGoal, lines: Line[], answer: Line, rival: Line): boolean {
  if (answer.worth === rival.worth || !isOnShow(answer.move) || !isOnShow(rival.move)) {
    return false;
  }
  if (goal === 'take-most') {
    const prey = lines.flatMap(({ after }) => after.last?.captures.map(({ cell }) => cell));
    return answer.after.last?.captures.length === 2 && new Set(prey).size >= LEAST_PREY;
  }
  const isToldOnShow = lines.every(({ refuted }) => !refuted?.last || isOnShow(refuted.last));
  return answer.worth === 2 && rival.worth === 1 && isToldOnShow;
}

function prove(day: string, goal: PuzzleGoal, position: Placement): Puzzle | null {
  const config = parseConfig({ points: 0, position });
  const start = config.ok ? startingView(config.value) : null;
  const standing = start?.harmonies.map(({ side }) => side).join();
  if (!start || standing !== (goal === 'stop-harmony' ? 'black' : '')) {
    return null;
  }
  const lines = linesOf(start, goal);
  const [answer, rival] = lines;
  return answer && rival && isSound(goal, lines, answer, rival)
    ? { day, goal, start, answer, rival, choices: legalMoves(start).length }
    : null;
}

/** The puzzle of a day such as `2027-03-14`, the same on every device. The goals take turns. */
export function dailyPuzzle(day: string): Result<Puzzle> {
  if (!isDay(day)) {
    return refuse('bad-puzzle');
  }
  const goal = GOALS.at((Date.parse(day) / DAY_MS) % GOALS.length) as PuzzleGoal;
  const random = seededRandom(`rithmomachia:${day}`);
  let puzzle: Puzzle | null = null;
  while (!puzzle) {
    puzzle = prove(day, goal, sketchPosition(goal, random));
  }
  return ok(puzzle);
}
