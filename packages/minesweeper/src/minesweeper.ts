import { defineGame, parseWith, type Seat } from '@parlour/core';
import * as v from 'valibot';
import { COVERED } from './board.ts';
import { cellSchema, parseConfig, type MinesweeperConfig } from './config.ts';
import { play } from './play.ts';
import type { MinesweeperMove, MinesweeperState } from './state.ts';
import { view, type MinesweeperView } from './view.ts';

const moveSchema = v.object({ type: v.picklist(['reveal', 'flag', 'chord']), cell: cellSchema });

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
  setup: ({ width, height, mines, layout, start, retry }, seats) => ({
    width,
    height,
    mines,
    seats,
    status: 'idle',
    layout: layout ?? null,
    origin: retry ? 'retried' : layout ? 'given' : 'dealt',
    start: start ?? null,
    cover: COVERED.repeat(width * height),
    exploded: [],
    lastCell: null,
    startedAt: null,
    endedAt: null,
  }),
  play: (state, move, _by, ctx) => play(state, move, ctx),
  view,
  waitingFor: (state) => (state.endedAt === null ? everyone(state) : []),
  outcome: (state) =>
    state.endedAt === null ? null : { winners: state.status === 'won' ? everyone(state) : [] },
});
