import type { Agent } from '@parlour/core';
import { sideOf } from './rules/config.ts';
import { offeredTo } from './rules/rithmomachia.ts';
import type { BoardMove, RithmomachiaMove, RithmomachiaView } from './rules/state.ts';
import { STRENGTHS, think, type Thought } from './computer/think.ts';

export { explainMove } from './computer/hint.ts';
export type { Hint, HintReason } from './computer/hint.ts';

export interface BotOptions {
  /** From 1 to 5. */
  level: number;
  /** The longest that it thinks. Only level 5 uses it all. Default 1,000. */
  timeMs?: number;
  /** Varies the play. Given time, levels 1 to 4 always answer one seed with one move. */
  seed?: string;
}

/** It takes a draw when it stands this much worse, or no better after this many quiet plies. */
const HOPELESS = -250;
const STALE_PLIES = 40;

function consider(view: RithmomachiaView, options: BotOptions): Thought {
  const { level, timeMs = 1000, seed = String(Math.random()) } = options;
  const deadline = Date.now() + timeMs;
  const strength = STRENGTHS[view.config.rules][level - 1];
  if (!strength) {
    throw new RangeError(`Rithmomachia: the level must be 1, 2, 3, 4 or 5, not ${level}.`);
  }
  if (!Number.isFinite(timeMs) || timeMs < 0) {
    throw new RangeError(`Rithmomachia: timeMs must be a finite number from 0, not ${timeMs}.`);
  }
  if (view.ending) {
    throw new Error('Rithmomachia: the game is over, so there is no move to choose.');
  }
  return think(view, strength, seed, () => Date.now() >= deadline);
}

/** A move for the side to move. It searches on the calling thread, so call it in a worker. */
export const chooseMove = (view: RithmomachiaView, options: BotOptions): BoardMove =>
  consider(view, options).move;

/** Like `chooseMove`, for one seat, and it answers an offer of a draw first. */
export function chooseReply(
  view: RithmomachiaView,
  options: BotOptions & { seat: number },
): RithmomachiaMove {
  const side = sideOf(view.config, options.seat);
  if (offeredTo(view) !== side) {
    return chooseMove(view, options);
  }
  const { worth } = consider(view, { ...options, level: Math.max(options.level, 4) });
  const own = side === view.turn ? worth : -worth;
  const accepts = own <= HOPELESS || (view.quiet >= STALE_PLIES && own < -HOPELESS / 2);
  return { type: accepts ? 'accept-draw' : 'decline-draw' };
}

/** The computer player, on the calling thread. A page or a server runs it in a worker. */
export const rithmomachiaBot: Agent<RithmomachiaMove, RithmomachiaView> = {
  levels: 5,
  pauseMs: 600,
  choose: ({ seen, actor, level, seed }) => chooseReply(seen, { seat: Number(actor), level, seed }),
};
