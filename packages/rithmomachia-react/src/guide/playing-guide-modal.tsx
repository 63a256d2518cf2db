import { Boundary, later, type Theme } from '@parlour/react';
import type { RithmomachiaConfig } from '@parlour/rithmomachia';
import type { ReactElement } from 'react';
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
  return props.isOpen ? (
    <Boundary onLeave={props.onClose}>
      <PlayingGuide {...props} />
    </Boundary>
  ) : null;
}
