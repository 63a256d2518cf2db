import { ok, refuse, type Actor, type Context, type Result } from '@parlour/core';
import { areCells, COVERED, FLAGGED, flood, layMines, neighbours } from './board.ts';
import type { MinesweeperClick, MinesweeperMove, MinesweeperState } from './state.ts';

type Played = Result<MinesweeperState>;

const isShut = (mark: string | undefined): boolean => mark === COVERED || mark === FLAGGED;

function uncover(
  state: MinesweeperState,
  layout: number[],
  cells: number[],
  now: number,
): MinesweeperState {
  const mined = new Set(layout);
  const safe = cells.filter((cell) => !mined.has(cell));
  const next: MinesweeperState = {
    ...state,
    layout,
    status: 'playing',
    cover: flood(state, state.cover, mined, safe),
    exploded: cells.filter((cell) => mined.has(cell)),
    start: state.start ?? safe[0] ?? null,
    startedAt: state.startedAt ?? now,
  };
  if (next.exploded.length > 0) {
    return { ...next, status: 'lost', endedAt: now };
  }
  if (next.cover.replace(/\d+/g, '').length === state.mines) {
    return { ...next, status: 'won', endedAt: now, cover: next.cover.replaceAll(COVERED, FLAGGED) };
  }
  return next;
}

function reveal(state: MinesweeperState, { cell }: MinesweeperClick, ctx: Context): Played {
  if (state.cover[cell] !== COVERED) {
    return refuse(state.cover[cell] === FLAGGED ? 'cell-flagged' : 'cell-open');
  }
  if (state.noGuess && !state.layout) {
    return ok({ ...state, status: 'dealing', start: cell });
  }
  return ok(uncover(state, state.layout ?? layMines(state, cell, ctx.random), [cell], ctx.now));
}

function flag(state: MinesweeperState, { cell, question }: MinesweeperClick): Played {
  const { cover, questions = [] } = state;
  if (!isShut(cover[cell])) {
    return refuse('cell-open');
  }
  const wasFlagged = cover[cell] === FLAGGED;
  const wasQuestioned = questions.includes(cell);
  const mark = wasFlagged || (question && wasQuestioned) ? COVERED : FLAGGED;
  const next = { ...state, cover: cover.slice(0, cell) + mark + cover.slice(cell + 1) };
  if (question && wasFlagged) {
    return ok({ ...next, questions: [...questions, cell] });
  }
  return ok(wasQuestioned ? { ...next, questions: questions.filter((at) => at !== cell) } : next);
}

function chord(state: MinesweeperState, { cell }: MinesweeperClick, ctx: Context): Played {
  const { cover, layout } = state;
  if (!layout || isShut(cover[cell])) {
    return refuse('cell-covered');
  }
  const around = neighbours(state, cell);
  if (around.filter((other) => cover[other] === FLAGGED).length !== Number(cover[cell])) {
    return refuse('flags-do-not-match');
  }
  const covered = around.filter((other) => cover[other] === COVERED);
  return covered.length === 0
    ? refuse('nothing-to-reveal')
    : ok(uncover(state, layout, covered, ctx.now));
}

function deal(state: MinesweeperState, layout: number[] | null, ctx: Context): Played {
  const start = state.start as number;
  if (!layout) {
    return ok({ ...state, status: 'undealt' });
  }
  return layout.length === state.mines && areCells(state, [start, ...layout])
    ? ok(uncover(state, layout, [start], ctx.now))
    : refuse('bad-layout');
}

const CLICKS = { reveal, flag, chord };

export function play(
  state: MinesweeperState,
  move: MinesweeperMove,
  by: Actor,
  ctx: Context,
): Played {
  const isDealer = by === 'dealer';
  if (state.endedAt !== null) {
    return refuse('match-over');
  }
  if (isDealer !== (move.type === 'deal') || isDealer !== (state.status === 'dealing')) {
    return refuse('not-your-turn');
  }
  if (move.type === 'deal' || move.type === 'assist') {
    const noted = { ...state, asides: [...state.asides, state.clicks] };
    if (move.type === 'deal') {
      return deal(noted, move.layout, ctx);
    }
    return state.assisted ? refuse('already-assisted') : ok({ ...noted, assisted: true });
  }
  if (move.cell >= state.cover.length) {
    return refuse('off-the-board');
  }
  const clicked = { ...state, lastCell: move.cell, clicks: state.clicks + 1 };
  return CLICKS[move.type](clicked, move, ctx);
}
