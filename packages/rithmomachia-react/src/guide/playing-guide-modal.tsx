import { Boundary, later, preloadGuide } from '@parlour/react';
import { useState, type ReactElement } from 'react';
import type { PlayingGuideModalProps } from './props.ts';

const PlayingGuide = later(async () => (await import('./guide.tsx')).PlayingGuide);

/** Loads the guide ahead, so that it shows in its first render, on a server too. */
export async function preloadPlayingGuide(): Promise<void> {
  await Promise.all([PlayingGuide.preload(), preloadGuide()]);
}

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
