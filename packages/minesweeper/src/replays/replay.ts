import { createMatch, ok, playMove, refuse, type Actor, type Result } from '@parlour/core';
import { minesweeper } from '../rules/minesweeper.ts';
import type { MinesweeperClick, MinesweeperMove } from '../rules/state.ts';
import type { MinesweeperView } from '../rules/view.ts';
import { boardCode } from '../sharing.ts';

/** A finished game, small enough to keep. It needs no seed, so it outlasts any change to the deal. */
export interface Replay {
  /** The board's code. */
  board: string;
  /** Each click as `<letter><cell>+<milliseconds since the last>`, with spaces between. */
  moves: string;
}

export type TimedMove = [now: number, by: Actor, move: MinesweeperMove];

const CLICKS: Record<string, Omit<MinesweeperClick, 'cell'>> = {
  r: { type: 'reveal' },
  f: { type: 'flag' },
  q: { type: 'flag', question: true },
  c: { type: 'chord' },
};
const CLICK = /^([rfqc])(\d{1,4})\+(\d{1,12})$/;

/** One position in this many is held, and the rest are played from those on demand. */
const HELD_EVERY = 32;

/** The replay of a finished game, from its last view and its moves. */
export function replayOf(view: MinesweeperView, log: readonly TimedMove[]): Replay {
  const { width, height, layout, start, startedAt } = view;
  // A no-guess board is laid for the reveal just before its deal. Any earlier one opened nothing.
  const opening = log.map(([, , { type }]) => type).lastIndexOf('deal') - 1;
  const clicks: string[] = [];
  let before = 0;
  log.forEach(([now, , move], at) => {
    if ('cell' in move && (at >= opening || move.type === 'flag')) {
      const ms = Math.max(Math.round(now - (startedAt ?? 0)), before);
      clicks.push(`${move.question ? 'q' : move.type.charAt(0)}${move.cell}+${ms - before}`);
      before = ms;
    }
  });
  const board = boardCode({ width, height, layout: layout ?? [], start: start ?? undefined });
  return { board, moves: clicks.join(' ') };
}

export interface Playback {
  /** When each click was made, in milliseconds from the first reveal. */
  times: number[];
  /** The board after that many clicks. */
  viewAt(step: number): MinesweeperView;
}

/** Plays a replay through. One that the rules refuse, or that does not end, is `replay-damaged`. */
export function openReplay({ board, moves }: Replay): Result<Playback> {
  let now = 0;
  const clicks = moves.split(' ').map((text) => {
    const [, letter = '', cell, ms] = CLICK.exec(text) ?? [];
    now += Number(ms);
    return { now, move: { ...CLICKS[letter], cell: Number(cell) } };
  });
  const first = createMatch(minesweeper, { config: { board }, seed: '' });
  if (!first.ok) {
    return refuse('replay-damaged');
  }
  let last = first.value;
  const held = [last];
  for (const [at, click] of clicks.entries()) {
    const played = playMove(minesweeper, last, click);
    if (!played.ok) {
      return refuse('replay-damaged');
    }
    last = played.value;
    if ((at + 1) % HELD_EVERY === 0) {
      held.push(last);
    }
  }
  if (last.state.endedAt === null) {
    return refuse('replay-damaged');
  }
  return ok({
    times: clicks.map((click) => click.now),
    viewAt(step) {
      const nearest = Math.floor(step / HELD_EVERY);
      let match = held[nearest] ?? last;
      for (const click of clicks.slice(nearest * HELD_EVERY, step)) {
        const played = playMove(minesweeper, match, click);
        match = played.ok ? played.value : match;
      }
      return minesweeper.view(match.state, 0);
    },
  });
}
