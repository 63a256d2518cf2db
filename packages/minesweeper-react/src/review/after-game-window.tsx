import { focusedElement } from '@parlour/react';
import type { ReactElement, RefObject } from 'react';
import { SessionReplay } from '../replay/replay-window.tsx';
import type { MinesweeperSession } from '../session.ts';
import type { BoardLinkProps } from '../sharing/board-link.tsx';
import { ShareWindow } from '../sharing/share-window.tsx';
import type { AfterGame } from './after-game.tsx';

/** A dialog has by then given the focus back to its opener, if that is still there. */
const REFOCUS_MS = 50;

interface AfterGameWindowProps extends Pick<BoardLinkProps, 'linkTo'> {
  window: AfterGame;
  session: MinesweeperSession;
  screen: RefObject<HTMLElement | null>;
  onClose: () => void;
}

export function AfterGameWindow(props: AfterGameWindowProps): ReactElement {
  const { window, session, screen, linkTo, onClose } = props;

  // The result's buttons go when the fireworks end, which they may have done meanwhile.
  function close(): void {
    onClose();
    setTimeout(() => {
      if (focusedElement() === document.body) {
        screen.current?.querySelector<HTMLElement>('[data-cell][tabindex="0"]')?.focus();
      }
    }, REFOCUS_MS);
  }
  return window === 'replay' ? (
    <SessionReplay session={session} onClose={close} />
  ) : (
    <ShareWindow view={session.getSnapshot().view} linkTo={linkTo} onClose={close} />
  );
}
