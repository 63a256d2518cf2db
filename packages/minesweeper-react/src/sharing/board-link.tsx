import type { MinesweeperConfig } from '@parlour/minesweeper';
import { boardCode, type Board } from '@parlour/minesweeper/sharing';
import { Button, CopyLink, useLanguage } from '@parlour/react';
import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { exactSeconds } from '../figures.ts';
import { useText } from '../text.ts';

export interface BoardLinkProps {
  board: Board;
  isDaily: boolean;
  linkTo?: (config: Partial<MinesweeperConfig>) => string;
}

/** A board's link, or its code where the host has no links, to copy or to send. */
export function BoardLink({ board, isDaily, linkTo }: BoardLinkProps): ReactElement {
  const t = useText();
  const language = useLanguage();
  const code = boardCode(board);
  const url = linkTo?.({ board: code });
  const seconds = board.timeToBeat && exactSeconds(board.timeToBeat, language);
  const text = seconds ? t('dare', { seconds }) : t('dareWithoutTime');

  function send(): void {
    // Closing the device's sheet is a rejection too, and the link is there to be copied.
    navigator.share(url ? { text, url } : { text: `${text} ${code}` }).catch(() => {});
  }
  return (
    <>
      <p>
        {seconds ? t('carriesTime', { seconds }) : t('carriesNoTime')} {isDaily && t('spendsDaily')}
      </p>
      <CopyLink label={t(url ? 'shareLink' : 'shareCode')} url={url ?? code} />
      {'share' in navigator && (
        <Button onClick={send}>
          <Send />
          {t('send')}
        </Button>
      )}
    </>
  );
}
