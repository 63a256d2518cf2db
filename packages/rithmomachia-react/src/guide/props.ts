import type { Theme } from '@parlour/react';
import type { RithmomachiaConfig } from '@parlour/rithmomachia';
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
