import type { MinesweeperView } from '@parlour/minesweeper';
import { boardOf } from '@parlour/minesweeper/sharing';
import { Dialog } from '@parlour/react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';
import { BoardLink, type BoardLinkProps } from './board-link.tsx';

interface ShareWindowProps extends Pick<BoardLinkProps, 'linkTo'> {
  view: MinesweeperView;
  onClose: () => void;
}

/** Passes on a finished game's board. */
export function ShareWindow({ view, linkTo, onClose }: ShareWindowProps): ReactElement {
  const t = useText();
  const board = boardOf(view);
  return (
    <Dialog title={t('shareTitle')} onClose={onClose}>
      <div className="parlour-ms-settings">
        {board && <BoardLink {...{ board, linkTo }} isDaily={view.origin === 'daily'} />}
      </div>
    </Dialog>
  );
}
