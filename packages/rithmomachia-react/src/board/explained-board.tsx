import type { BoardMove, RithmomachiaView } from '@parlour/rithmomachia';
import type { ReactElement } from 'react';
import { Board } from './board.tsx';
import type { Facing } from './grid.ts';
import { Note, useTurnMessage, type Message } from './note.tsx';
import { useText } from '../text.ts';
import { useTurn } from './use-turn.ts';
import { useWords } from './words.ts';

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

/** What stands out in a position: its ending or its harmonies, and the last move's captures. */
export function usePositionMessage(view: RithmomachiaView, prompt?: string): Message {
  const { config, turn, ending, harmonies, last } = view;
  const t = useText();
  const words = useWords(config.rules);
  const named = harmonies.map(words.harmony).join(' ');
  const captures = last?.captures;
  if (ending) {
    const isByHarmony = ending.by === 'harmony' || ending.by === config.proper;
    return {
      title: words.ending(ending),
      detail: isByHarmony ? named : '',
      tone: 'result',
      // A resignation or an agreement owes nothing to the last capture.
      captures: ending.by === 'resignation' || ending.by === 'agreement' ? [] : captures,
    };
  }
  return named
    ? { title: named, detail: t('breakIt', { side: t(turn) }), tone: 'harmony', captures }
    : { title: prompt ?? t('toMove', { side: t(turn) }), captures };
}

/** A board that fills its container's width, with the arithmetic below. Put it inside a `Surface`. */
export function RithmomachiaBoard(props: RithmomachiaBoardProps): ReactElement {
  const { view, moves = NO_MOVES, onMove, prompt, ...rest } = props;
  const turn = useTurn(view, moves, onMove);
  const standing = usePositionMessage(view, prompt);
  const message = useTurnMessage(turn) ?? standing;
  return (
    <div className="parlour-rith parlour-rith-alone">
      <Board {...rest} turn={turn} keepsSums />
      <Note message={message} rules={view.config.rules} />
    </div>
  );
}
