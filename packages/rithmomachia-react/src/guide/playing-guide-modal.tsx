import { Boundary, later, type Theme } from '@parlour/react';
import type { RithmomachiaConfig } from '@parlour/rithmomachia';
import { useState, type ReactElement } from 'react';
import type { GuideLink } from '../session.ts';

export interface PlayingGuideModalProps extends GuideLink {
  isOpen: boolean;
  onClose: () => void;
  /** Fills the browser's window, and takes its rules and language from the page's address. */
  standalone?: boolean;
  /** The rules and victories to explain. Default: the modern game. */
  config?: Partial<RithmomachiaConfig>;
  locale?: string;
  theme?: Theme;
}

const PlayingGuide = later(async () => (await import('./guide.tsx')).PlayingGuide);

/** The playing guide, in a window above the page. It loads when first opened. */
export function PlayingGuideModal(props: PlayingGuideModalProps): ReactElement | null {
  // It then stays mounted, and so keeps the reader's place.
  const [isLoaded, setIsLoaded] = useState(false);
  if (props.isOpen && !isLoaded) {
    setIsLoaded(true);
  }
  function giveUp(): void {
    setIsLoaded(false);
    props.onClose();
  }
  return isLoaded ? (
    <Boundary onLeave={giveUp}>
      <PlayingGuide {...props} />
    </Boundary>
  ) : null;
}
