import {
  checkConformance,
  type ConformanceOptions,
  type ConformanceReport,
} from '../conformance.ts';
import type { Game } from '../game.ts';
import { awaitingDealer } from './play.ts';
import { race } from './race.ts';

/** `checkConformance` for `race(game)`, with the game's own options. By default three seats race. */
export function checkRace<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  options: ConformanceOptions<State, Move>,
): ConformanceReport {
  const { configs = [{}], seats = [3], mostSteps = 2000 } = options;
  return checkConformance(race(game), {
    ...options,
    seats,
    mostSteps: mostSteps * Math.max(...seats),
    configs: configs.map((config) => ({ game: config })),
    chooseMove(state, actor, random) {
      const copy = state.copies[actor === 'dealer' ? awaitingDealer(state) : actor];
      return copy ? options.chooseMove(copy.state, actor === 'dealer' ? actor : 0, random) : null;
    },
  });
}
