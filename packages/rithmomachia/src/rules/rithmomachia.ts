import { defineGame, ok, parseWith, refuse, type Result } from '@parlour/core';
import * as v from 'valibot';
import { CELL_NAME, opponentOf, type Side } from './cells.ts';
import { seatOf, sideOf, type RithmomachiaConfig } from './config.ts';
import { parseConfig } from './parse-config.ts';
import type { RithmomachiaMove, RithmomachiaView } from './state.ts';
import { applyMove, startingView } from './turn.ts';
import { scoreOf } from './victories.ts';

const cell = v.pipe(v.string(), v.regex(CELL_NAME));

const moveSchema = v.union([
  v.pipe(
    v.object({ type: v.literal('move'), from: cell, to: cell, ambush: v.nullish(cell) }),
    v.transform(({ ambush, ...move }) => (ambush ? { ...move, ambush } : move)),
  ),
  v.object({ type: v.picklist(['resign', 'offer-draw', 'accept-draw', 'decline-draw']) }),
]);

/** The side that has an offer of a draw to answer. */
export const offeredTo = ({ offer, ending }: RithmomachiaView): Side | null =>
  offer && !offer.declined && !ending ? opponentOf(offer.by) : null;

export function playAs(
  view: RithmomachiaView,
  move: RithmomachiaMove,
  side: Side,
): Result<RithmomachiaView> {
  const { offer, moves } = view;
  const agreed = ok<RithmomachiaView>({ ...view, ending: { winner: null, by: 'agreement' } });
  switch (move.type) {
    case 'move':
      return side === view.turn ? applyMove(view, move) : refuse('not-your-turn');
    case 'resign':
      return ok({ ...view, ending: { winner: opponentOf(side), by: 'resignation' } });
    case 'offer-draw':
      if (offeredTo(view) === side) {
        return agreed;
      }
      return offer?.by === side && (!offer.declined || offer.ply === moves.length)
        ? refuse('already-offered')
        : ok({ ...view, offer: { by: side, ply: moves.length, declined: false } });
    case 'accept-draw':
      return offeredTo(view) === side ? agreed : refuse('no-offer');
    case 'decline-draw':
      return offer && offeredTo(view) === side
        ? ok({ ...view, offer: { ...offer, ply: moves.length, declined: true } })
        : refuse('no-offer');
  }
}

export const rithmomachia = defineGame<
  RithmomachiaConfig,
  RithmomachiaView,
  RithmomachiaMove,
  RithmomachiaView
>({
  id: 'rithmomachia',
  version: 1,
  seats: { min: 2, max: 2 },
  parseConfig,
  parseMove: (input) => parseWith<RithmomachiaMove>(moveSchema, input, 'bad-move'),
  setup: startingView,
  play: (state, move, by) =>
    by === 'dealer' ? refuse('not-your-turn') : playAs(state, move, sideOf(state.config, by)),
  view: (state) => state,
  waitingFor(state) {
    const sides = state.ending ? [] : new Set([state.turn, offeredTo(state) ?? state.turn]);
    return [...sides].map((side) => seatOf(state.config, side));
  },
  outcome: ({ config, ending }) =>
    ending && { winners: ending.winner ? [seatOf(config, ending.winner)] : [] },
  score: (state, seat) => scoreOf(state, sideOf(state.config, seat)),
});
