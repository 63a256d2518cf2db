import type { ReactElement, ReactNode } from 'react';
import { Boundary } from './boundary.tsx';
import { later } from './later.tsx';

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
  /** Offers to open the guide in a browser window of that name. */
  bustOut?: { name: string; url(language: string): string };
  className?: string;
}

const Dialog = later(async () => (await import('./guide-dialog.tsx')).GuideDialog);

/** A guide in a window that can be dragged and resized. It loads when first opened. */
export function GuideWindow(props: GuideWindowProps): ReactElement | null {
  return props.isOpen ? (
    <Boundary onLeave={props.onClose}>
      <Dialog {...props} />
    </Boundary>
  ) : null;
}
