import type { ReactNode } from 'react';

export interface Guide {
  title: string;
  sections: { id: string; label: string; content: ReactNode }[];
}

export interface GuideWindowProps {
  isOpen: boolean;
  onClose: () => void;
  /** Fills the browser's window, as a page of its own. */
  standalone?: boolean;
  /** A hook. It is called inside the window, whose language the reader may switch. */
  useGuide: () => Guide;
  /** The id of the section to open at, until the reader turns to another. Default: the first. */
  section?: string;
  /** Offers to open the guide in a browser window of that name, where the reader is in it. */
  bustOut?: { name: string; url(language: string, section?: string): string };
  className?: string;
}

/** Where the reader left the guide. */
export interface GuidePlace {
  section?: string;
  /** The language chosen in the window, while the game was in the language `over`. */
  language?: { chosen: string; over: string };
}
