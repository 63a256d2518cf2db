import { appendFileSync } from 'node:fs';
import { round, verdict } from './report.js';
import { BUDGET, levelPlayer, playMatch, twoPlyPlayer } from './rithmomachia/players.js';

/** Another `SEED` gives other games, and `RESULTS` is a file that gains a line of JSON for each. */
const { SEED = '', RESULTS } = process.env;
const GAMES = Number(process.env.GAMES ?? 40);

/** Level against level, where `material` is the two-ply player. */
const PAIRINGS = ['1-material', '2-1', '3-2', '4-3', '5-material', '5-4', '5-5'];

const percent = (part, whole) => `${round((100 * part) / whole)}%`;

/** `PAIRINGS=modern:5-4,classical` plays only those whose names begin so. */
export function run() {
  const wanted = (process.env.PAIRINGS ?? '').split(',');
  console.log(`${GAMES} games a pairing, colours alternating, at most ${BUDGET} a move`);
  for (const rules of ['modern', 'classical']) {
    for (const pairing of PAIRINGS) {
      const name = `${rules}:${pairing}`;
      if (!wanted.some((start) => name.startsWith(start))) {
        continue;
      }
      const [upper, lower] = pairing.split('-').map(Number);
      const meter = { positions: 0, ms: 0, depth: 0, moves: 0 };
      const other = lower ? levelPlayer(lower) : twoPlyPlayer;
      const onGame = (game) =>
        RESULTS && appendFileSync(RESULTS, `${JSON.stringify({ name, ...game })}\n`);
      const { won, drawn, lost, whiteWon, plies } = playMatch(
        rules,
        levelPlayer(upper, meter),
        other,
        { games: GAMES, seed: SEED, onGame },
      );
      console.log(
        `${name}: +${won} =${drawn} -${lost}, ${round(plies / GAMES)} plies a game. Level ${upper} searches ${round((1000 * meter.positions) / meter.ms)} positions a second, to depth ${round(meter.depth / meter.moves)}, in ${round(meter.ms / meter.moves)} ms a move.`,
      );
      if (upper === lower) {
        console.log(
          `       White has ${whiteWon} of the ${won + lost} wins, ${percent(whiteWon, won + lost)}`,
        );
      } else if (lower) {
        const score = won + drawn / 2;
        verdict(
          `scores 75% against the level below: ${percent(score, GAMES)}`,
          score >= 0.75 * GAMES,
        );
      } else if (upper === 1) {
        verdict(
          `loses to one who looks a move ahead: ${percent(lost, GAMES)}`,
          lost >= 0.75 * GAMES,
        );
      } else {
        verdict(`wins 95% against two-ply material: ${percent(won, GAMES)}`, won >= 0.95 * GAMES);
      }
    }
  }
}
