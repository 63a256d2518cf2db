import { defineGame, ok, parseWith, refuse, type Seat } from '@parlour/core';
import * as v from 'valibot';
import { COVERED } from './board.ts';
import { cellSchema, parseConfig, type MinesweeperConfig } from './config.ts';
import { play } from './play.ts';
import { configForSeed } from './seeded.ts';
import type { MinesweeperMove, MinesweeperState } from './state.ts';
import { view, type MinesweeperView } from './view.ts';

const moveSchema = v.variant('type', [
  v.object({ type: v.picklist(['reveal', 'chord']), cell: cellSchema }),
  v.object({ type: v.literal('flag'), cell: cellSchema, question: v.optional(v.boolean()) }),
  v.object({ type: v.literal('assist') }),
  v.object({ type: v.literal('deal'), layout: v.nullable(v.array(cellSchema)) }),
]);

/** A denser no-guess board can take seconds to make, and a race's is made as it is dealt. */
const DENSEST_RACE = 0.3;

const everyone = ({ seats }: MinesweeperState): Seat[] =>
  Array.from({ length: seats }, (_, seat) => seat);

/** Several seats clear one board together, in no fixed order, and win or lose as one. */
export const minesweeper = defineGame<
  MinesweeperConfig,
  MinesweeperState,
  MinesweeperMove,
  MinesweeperView
>({
  id: 'minesweeper',
  version: 1,
  seats: { min: 1, max: 8 },
  parseConfig,
  parseMove: (input) => parseWith(moveSchema, input, 'bad-move'),
  setup: ({ width, height, mines, noGuess, layout, start, origin, timeToBeat }, seats) => ({
    width,
    height,
    mines,
    seats,
    noGuess,
    status: 'idle',
    layout: layout ?? null,
    origin: origin ?? (layout ? 'given' : 'dealt'),
    start: start ?? null,
    cover: COVERED.repeat(width * height),
    exploded: [],
    lastCell: null,
    clicks: 0,
    asides: [],
    assisted: false,
    startedAt: null,
    endedAt: null,
    ...(timeToBeat && { timeToBeat }),
  }),
  configForSeed,
  racing: {
    config: (config) =>
      config.layout || config.mines <= config.width * config.height * DENSEST_RACE
        ? ok({ ...config, noGuess: true })
        : refuse('too-dense-to-race'),
    countdownMs: 3000,
    // A given board may have no start, and then this is refused.
    opening: ({ start }) => ({ type: 'reveal', cell: start ?? -1 }),
  },
  play,
  view,
  waitingFor: (state) =>
    state.status === 'dealing' ? ['dealer'] : state.endedAt === null ? everyone(state) : [],
  outcome: (state) =>
    state.endedAt === null ? null : { winners: state.status === 'won' ? everyone(state) : [] },
  score: ({ cover, mines }) => ({
    points: cover.replace(/\D+/g, '').length,
    outOf: cover.length - mines,
  }),
});
