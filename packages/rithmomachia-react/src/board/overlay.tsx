import {
  CELLS,
  type BoardMove,
  type Capture,
  type Cell,
  type Piece,
  type RithmomachiaView,
} from '@parlour/rithmomachia';
import type { ReactElement } from 'react';
import type { Grid } from './grid.ts';
import { flag, Lines, placedAt, Slips } from './marks.tsx';
import { PieceRenderer } from './piece.tsx';
import { placeSlips, type Slip } from './slips.ts';
import type { Drag } from './use-drag.ts';
import type { Turn } from './use-turn.ts';

export interface OverlayOptions {
  hint?: BoardMove | null;
  /** The position after the player's own last move, whose sums outlast the reply. */
  ownLast?: RithmomachiaView;
  /** Leaves the last move's sums on the board, where they would otherwise fade. */
  keepsSums?: boolean;
  useNativeAbacusNumbers?: boolean;
}

interface OverlayProps extends OverlayOptions {
  grid: Grid;
  turn: Turn;
  drag: Drag | null;
  /** The pieces to mark as able to capture. */
  capturers: Set<Cell>;
  /** The captures whose helpers are shown. */
  explained: Capture[];
  /** The captures on offer whose sums are shown. */
  proposed: Capture[];
}

/** All that lies on the cells: lines, pieces and sums. The cells' names say the same in words. */
export function Overlay(props: OverlayProps): ReactElement {
  const { grid, turn, drag, capturers, explained, proposed, hint, ownLast, keepsSums } = props;
  const { shown, selected, pending } = turn;
  const { board, last, harmonies, config, moves } = shown;
  const isChoosing = Boolean(selected ?? pending);
  const draw = (piece: Piece): ReactElement => (
    <PieceRenderer
      piece={piece}
      rules={config.rules}
      useNativeAbacusNumbers={props.useNativeAbacusNumbers}
    />
  );

  // In a fixed order, so that a piece keeps its element and slides.
  const pieces = board
    .flatMap((piece, place) => {
      const cell = CELLS[place] ?? '';
      const spot = drag?.from === cell ? drag : grid.spots.get(cell);
      return piece && spot ? [{ piece, cell, spot }] : [];
    })
    .sort((a, b) => (a.piece.id < b.piece.id ? -1 : 1));
  const fallen = (last?.captures ?? []).flatMap(({ piece, cell, layer }) => {
    const spot = layer === null && grid.spots.get(cell);
    return spot ? [{ piece, cell, spot }] : [];
  });

  const slipsOf = (view: RithmomachiaView, avoid: Cell[] = []): Slip[] =>
    placeSlips(grid, view.board, view.last?.captures ?? [], [view.last?.to, ...avoid]);
  // The player's own slip gives way only to the pieces of the reply's sum.
  const inReply = [last?.to, ...(last?.captures ?? []).flatMap(({ helpers }) => helpers)];
  const own = (ownLast?.moves.length === moves.length - 1 ? slipsOf(ownLast) : []).filter(
    ({ covers }) => !covers.some((cell) => inReply.includes(cell)),
  );
  const latest = slipsOf(
    shown,
    own.flatMap(({ covers }) => covers),
  );

  return (
    <div className="parlour-rith-above" aria-hidden="true">
      <Lines {...{ grid, last, hint, harmonies }} captures={explained} rules={config.rules} />
      {pieces.map(({ piece, cell, spot }) => (
        <div
          key={piece.id}
          className="parlour-rith-stand"
          style={placedAt(spot)}
          data-held={flag(spot === drag)}
          data-moved={flag(cell === last?.to)}
          data-capturer={flag(capturers.has(cell))}
        >
          {draw(piece)}
        </div>
      ))}
      <div className="parlour-rith-aftermath" data-hidden={flag(isChoosing)}>
        {fallen.map(({ piece, spot }) => (
          <div key={piece.id} className="parlour-rith-stand" style={placedAt(spot)} data-fallen="">
            {draw(piece)}
          </div>
        ))}
        {/* Keyed by ply, so that a slip goes on fading where it is when the reply comes. */}
        <Slips key={moves.length - 1} slips={own} fades />
        <Slips key={moves.length} slips={latest} fades={!keepsSums} />
      </div>
      <Slips slips={placeSlips(grid, board, proposed, [selected, pending?.to])} />
    </div>
  );
}
