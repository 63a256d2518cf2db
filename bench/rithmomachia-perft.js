import {
  applyMove,
  legalMoves,
  rithmomachia,
  startingView,
} from '../packages/rithmomachia/dist/index.js';
import { compactBoardOf } from '../packages/rithmomachia/dist/computer/think.js';
import { round, verdict } from './report.js';
import { cpuMs } from './rithmomachia/players.js';

const position = {
  white: 'G4=C4 G5=T6 K6=T9 J2=S45 H2=P L3=C36 D4=C2',
  black: 'E5=T12 J7=C81 H3=C49 F1=P D6=S28 E2=T16',
};

const CASES = [
  ['modern start', {}, 61_250_523],
  ['modern test position', { position }, 68_914_663],
  ['classical start', { rules: 'classical' }, 31_644],
];

function byRules(view, depth) {
  const moves = legalMoves(view);
  return depth === 1
    ? moves.length
    : moves.reduce((sum, move) => sum + byRules(applyMove(view, move).value, depth - 1), 0);
}

function byBot(board, depth, start = 0) {
  const end = board.verdict() === 0 ? board.generate(start, 'all') : start;
  let count = depth === 1 ? end - start : 0;
  for (let index = start; depth > 1 && index < end; index += 1) {
    board.make(board.moves[index], board.catches[index]);
    count += byBot(board, depth - 1, end);
    board.unmake(board.moves[index]);
  }
  return count;
}

function timed(count) {
  const began = cpuMs();
  return { count: count(), ms: cpuMs() - began };
}

export function run() {
  for (const [name, config, expected] of CASES) {
    const view = startingView(rithmomachia.parseConfig(config).value);
    const bot = timed(() => byBot(compactBoardOf(view), 4));
    const rules = timed(() => byRules(view, 4));
    console.log(
      `${name}: the rules count ${rules.count} in ${round(rules.ms / 1000)} s, the bot ${bot.count} in ${round(bot.ms / 1000)} s, ${round(rules.ms / bot.ms)} times as fast`,
    );
    verdict(`perft(4) is ${expected}`, rules.count === expected && bot.count === expected);
  }
}
