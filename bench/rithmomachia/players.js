import { seededRandom } from '../../packages/core/dist/index.js';
import * as rules from '../../packages/rithmomachia/dist/index.js';
import {
  compactBoardOf,
  STRENGTHS,
  think,
} from '../../packages/rithmomachia/dist/computer/think.js';
import { moveOf } from '../../packages/rithmomachia/dist/computer/compact-board.js';

const MOVE_MS = 200;
/** With `POSITIONS`, a search stops at that count instead, and a game is the same on any machine. */
const POSITIONS = Number(process.env.POSITIONS);
export const BUDGET = POSITIONS ? `${POSITIONS} positions` : `${MOVE_MS} ms of CPU`;

/** CPU time, so that a busy machine slows the matches but does not weaken a player. */
export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A player is `(view, seed) => move`. `meter` adds up what its searches did. */
export const levelPlayer =
  (level, meter = { positions: 0, ms: 0, depth: 0, moves: 0 }) =>
  (view, seed) => {
    const began = cpuMs();
    const strength = STRENGTHS[view.config.rules][level - 1];
    const found = think(view, strength, seed, (positions) =>
      POSITIONS ? positions >= POSITIONS : cpuMs() - began >= MOVE_MS,
    );
    meter.positions += found.positions;
    meter.ms += cpuMs() - began;
    meter.depth += found.depth;
    meter.moves += 1;
    return found.move;
  };

const WON = 1e6;

/** The lead of the side to move: in points, or in prisoners and then in captured value. */
function material({ config, alive, score, turn }) {
  const count = (mask) => mask.toString(2).replaceAll('0', '').length;
  const pieces = config.rules === 'modern' ? 0 : count(alive[turn]) - count(alive[turn ^ 1]);
  return pieces * 1000 + score[turn] - score[turn ^ 1];
}

/** Full minimax over its move and every reply. It sees wins and losses, and breaks ties by lot. */
export function twoPlyPlayer(view, seed) {
  const board = compactBoardOf(view);
  function worths(depth, start) {
    const end = board.generate(start, 'all');
    return Array.from(board.moves.subarray(start, end), (move, index) => {
      board.make(move, board.catches[start + index]);
      const verdict = board.verdict() * WON * depth;
      const reply =
        verdict || (depth === 1 ? material(board) : Math.max(-WON, ...worths(depth - 1, end)));
      board.unmake(move);
      return -reply;
    });
  }
  const all = worths(2, 0);
  const most = Math.max(...all);
  const best = all.flatMap((worth, index) => (worth === most ? [board.moves[index]] : []));
  return moveOf(best[Math.floor(seededRandom(seed)() * best.length)]);
}

/** Plays games from the start through the rules, with colours alternating. Counts for `one`. */
export function playMatch(ruleSet, one, other, { games, seed, onGame }) {
  const tally = { won: 0, drawn: 0, lost: 0, whiteWon: 0, plies: 0 };
  for (let game = 0; game < games; game += 1) {
    const own = game % 2 === 0 ? 'white' : 'black';
    let view = rules.startingView(rules.rithmomachia.parseConfig({ rules: ruleSet }).value);
    let longestQuiet = 0;
    while (!view.ending) {
      const move = (view.turn === own ? one : other)(view, `${seed}${game}:${view.moves.length}`);
      const played = rules.applyMove(view, move);
      if (!played.ok) {
        throw new Error(`${JSON.stringify(move)} was refused: ${played.reason}`);
      }
      view = played.value;
      longestQuiet = Math.max(longestQuiet, view.quiet);
    }
    const { winner, by } = view.ending;
    const result = winner === null ? 'drawn' : winner === own ? 'won' : 'lost';
    onGame({ game, own, result, by, longestQuiet, moves: view.moves.join(' ') });
    tally[result] += 1;
    tally.whiteWon += winner === 'white' ? 1 : 0;
    tally.plies += view.moves.length;
  }
  return tally;
}
