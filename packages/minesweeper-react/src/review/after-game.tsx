import { Button, IconButton, useFeatures, useSettled } from '@parlour/react';
import { Clapperboard, Share2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

/** The windows that a result leads to. */
export type AfterGame = 'replay' | 'share';

interface AfterGameButtonsProps {
  onOpen: (window: AfterGame) => void;
  /** Icons without words, for the footer. */
  isBrief?: boolean;
}

export function AfterGameButtons({ onOpen, isBrief }: AfterGameButtonsProps): ReactElement {
  const t = useText();
  // They appear where the zoom buttons or the board's cells were.
  const isSettled = useSettled();
  const { sharing } = useFeatures();

  function button(window: AfterGame, icon: ReactElement): ReactElement {
    const props = {
      'aria-haspopup': 'dialog',
      'aria-disabled': !isSettled || undefined,
      onClick: isSettled ? () => onOpen(window) : undefined,
    } as const;
    return isBrief ? (
      <IconButton {...props} label={t(window)}>
        {icon}
      </IconButton>
    ) : (
      <Button {...props}>
        {icon}
        {t(window)}
      </Button>
    );
  }
  return (
    <>
      {button('replay', <Clapperboard />)}
      {sharing && button('share', <Share2 />)}
    </>
  );
}
