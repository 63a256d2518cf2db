import type { BoardMove, RithmomachiaView } from '@parlour/rithmomachia';
import type { ReactElement } from 'react';
import { Board } from './board.tsx';
import type { Facing } from './grid.ts';
import { usePositionMessage, useTurnMessage } from './messages.tsx';
import { Note } from './note.tsx';
import { useTurn } from './use-turn.ts';

export interface RithmomachiaBoardProps extends Facing {
  view: RithmomachiaView;
  /** The moves that the player may make, as from `legalMoves`. Default: none. */
  moves?: readonly BoardMove[];
  onMove?: (move: BoardMove) => unknown;
  /** The board's accessible name. */
  label?: string;
  /** What the note below says while no piece is in hand. Default: whose move it is. */
  prompt?: string;
  /** Default: the device's abacus settings. */
  useNativeAbacusNumbers?: boolean;
}

const NO_MOVES: BoardMove[] = [];

/** A board that fills its container's width, with the arithmetic below. Put it inside a `Surface`. */
export function RithmomachiaBoard(props: RithmomachiaBoardProps): ReactElement {
  const { view, moves = NO_MOVES, onMove, prompt, ...rest } = props;
  const turn = useTurn(view, moves, onMove);
  const standing = usePositionMessage(view, prompt);
  // Nobody is told to break a harmony on a board where nobody can move.
  const isExhibit = prompt !== undefined && moves.length === 0 && standing.tone === 'harmony';
  const atRest = isExhibit ? { ...standing, title: prompt, detail: standing.title } : standing;
  const message = useTurnMessage(turn) ?? atRest;
  return (
    <div className="parlour-rith parlour-rith-alone">
      <Board {...rest} turn={turn} keepsSums />
      <Note message={message} rules={view.config.rules} />
    </div>
  );
}
