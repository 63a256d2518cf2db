import { defineGame, parseWith, wholeNumber } from '@parlour/core';
import * as v from 'valibot';
import { answers } from './answers.ts';
import { parseConfig, type MemoryPairsConfig } from './config.ts';
import { dealCards } from './deck.ts';
import type { MemoryPairsMove, MemoryPairsState } from './state.ts';
import { flip, isSolo, passTurn, turnDeadline } from './turn.ts';
import { seen, view, type MemoryPairsView } from './view.ts';

const moveSchema = v.object({
  type: v.literal('flip'),
  card: wholeNumber(0, Number.MAX_SAFE_INTEGER),
});

export const memoryPairs = defineGame<
  MemoryPairsConfig,
  MemoryPairsState,
  MemoryPairsMove,
  MemoryPairsView
>({
  id: 'memory-pairs',
  version: 1,
  seats: { min: 1, max: 4 },
  parseConfig,
  parseMove: (input) => parseWith(moveSchema, input, 'bad-move'),
  setup(config, seats, { now, random }) {
    const tallies = Array.from({ length: seats }, () => ({
      pairs: 0,
      moves: 0,
      avoidableMisses: 0,
    }));
    return {
      config,
      cards: dealCards(config, random).map((card) => ({ ...card, takenBy: null, seenAt: null })),
      open: [],
      flips: 0,
      turn: 0,
      streak: 0,
      tallies,
      last: null,
      dueAt: turnDeadline({ config, tallies }, now),
      startedAt: null,
      endedAt: null,
    };
  },
  play: (state, { card }, by, { now }) => flip(state, card, by, now),
  view,
  seen,
  answers,
  waitingFor: (state) =>
    state.endedAt !== null || (state.open.length === 2 && !isSolo(state)) ? [] : [state.turn],
  outcome({ endedAt, tallies }) {
    const most = Math.max(...tallies.map(({ pairs }) => pairs));
    return endedAt === null
      ? null
      : { winners: tallies.flatMap(({ pairs }, seat) => (pairs === most ? [seat] : [])) };
  },
  score: ({ config, tallies }, seat) => ({
    points: tallies[seat]?.pairs ?? 0,
    outOf: config.pairs,
  }),
  timer: { dueAt: ({ dueAt }) => dueAt, expire: (state, { now }) => passTurn(state, now) },
});
