import {
  applyMove,
  capturesOf,
  offeredTo,
  placeOf,
  type BoardMove,
  type Capture,
  type Cell,
  type RithmomachiaView,
} from '@parlour/rithmomachia';
import { useMemo, useState } from 'react';

/** One origin and destination, with what it captures and the ambushes that may follow. */
export interface Option {
  from: Cell;
  to: Cell;
  captures: Capture[];
  ambushes: Capture[];
}

interface Progress {
  selected?: Cell;
  /** A move that is made, and waits for the choice of an ambush. */
  pending?: Option;
  /** A move on its way to the host. */
  sent?: BoardMove;
  refusal?: { reason: string; from: Cell; to: Cell };
}

export interface Turn extends Progress {
  /** The position to draw, which runs ahead of the view once a piece is put down. */
  shown: RithmomachiaView;
  options: Option[];
  /** A tap on a cell. */
  pick(cell: Cell): void;
  select(cell?: Cell): void;
  /** Moves a piece, or says why it may not go there. */
  put(from: Cell, to: Cell): void;
  /** Ends a pending move, with or without an ambush. */
  finish(ambush?: Cell): void;
}

function optionsOf(view: RithmomachiaView, moves: readonly BoardMove[]): Option[] {
  const options = new Map<string, Option>();
  for (const move of moves) {
    const { from, to } = move;
    const found = capturesOf(view, move);
    if (found.ok) {
      const option = options.get(from + to) ?? { from, to, captures: [], ambushes: [] };
      const ambushes = move.ambush ? found.value.slice(-1) : [];
      option.captures = found.value.filter((capture) => !ambushes.includes(capture));
      option.ambushes.push(...ambushes);
      options.set(from + to, option);
    }
  }
  return [...options.values()];
}

/** Builds one of the given moves from a player's taps: a piece, a cell, and perhaps an ambush. */
export function useTurn(
  view: RithmomachiaView,
  moves: readonly BoardMove[],
  onMove?: (move: BoardMove) => unknown,
): Turn {
  const { board } = view;
  const options = useMemo(() => optionsOf(view, moves), [view, moves]);
  const [stored, store] = useState<Progress & { board?: unknown; news?: string }>({});
  // A result or an offer of a draw takes the piece out of the player's hand, so that it is seen.
  const news = [view.ending?.by, offeredTo(view)].join();
  const progress: Progress = stored.board === board && stored.news === news ? stored : {};
  const { selected, sent, refusal } = progress;
  const pending = options.length > 0 ? progress.pending : undefined;
  const set = (next: Progress): void => store({ ...next, board, news });

  async function send(move: BoardMove): Promise<void> {
    set({ sent: move });
    try {
      await onMove?.(move);
    } finally {
      store((latest) => (latest.sent === move ? {} : latest));
    }
  }

  function refusalOf(move: BoardMove): Progress['refusal'] {
    const tried = capturesOf(view, move);
    return tried.ok ? undefined : { reason: tried.reason, from: move.from, to: move.to };
  }

  function put(from: Cell, to: Cell): void {
    const option = options.find((each) => each.from === from && each.to === to);
    if (!option) {
      set({ selected: from, refusal: refusalOf({ type: 'move', from, to }) });
    } else if (option.ambushes.length > 0) {
      set({ pending: option });
    } else {
      void send({ type: 'move', from, to });
    }
  }

  function finish(ambush?: Cell): void {
    if (pending) {
      const move: BoardMove = { type: 'move', from: pending.from, to: pending.to };
      if (!ambush || pending.ambushes.some(({ cell }) => cell === ambush)) {
        void send(ambush ? { ...move, ambush } : move);
      } else {
        set({ pending, refusal: refusalOf({ ...move, ambush }) });
      }
    }
  }

  function pick(cell: Cell): void {
    const piece = board[placeOf(cell)];
    const holdsOwn = selected && options.length > 0 && board[placeOf(selected)]?.side === view.turn;
    if (pending) {
      finish(cell);
    } else if (holdsOwn && piece?.side !== view.turn) {
      put(selected, cell);
    } else if (!sent) {
      set({ selected: piece && cell !== selected ? cell : undefined });
    }
  }

  const ahead: BoardMove | undefined = sent ?? (pending && { type: 'move', ...pending });
  const foreseen = ahead && applyMove(view, ahead);
  return {
    ...{ selected, pending, sent, refusal, pick, put, finish },
    shown: foreseen?.ok ? foreseen.value : view,
    options: ahead ? [] : options,
    select: (cell) => set({ selected: cell }),
  };
}

/** The captures that a player is now choosing between, each once. */
export function capturesAtHand({ pending, options, selected }: Turn): Capture[] {
  const own = options.filter(({ from }) => from === selected).flatMap(({ captures }) => captures);
  const distinct = new Map(own.map((capture) => [capture.cell + capture.sum, capture]));
  return pending?.ambushes ?? [...distinct.values()];
}

/** The ambushes that these moves allow, each once. */
export const ambushesAfter = (options: Option[]): Capture[] => [
  ...new Map(options.flatMap(({ ambushes }) => ambushes).map((one) => [one.cell, one])).values(),
];

/** The ambushes that are already set, so that almost any piece's move springs them. */
export const readyAmbushes = ({ options }: Turn): Capture[] =>
  ambushesAfter(options).filter(({ cell }) => {
    const springing = options.filter(({ ambushes }) => ambushes.some((one) => one.cell === cell));
    return new Set(springing.map(({ from }) => from)).size > 2;
  });
