import type { ReactElement } from 'react';
import * as v from 'valibot';
import { useBackCloses } from '../dialog/use-back-closes.ts';
import { useStoredForGame } from '../game/stored.tsx';
import { Boundary } from '../loading/boundary.tsx';
import { later } from '../loading/later.tsx';
import type { GuidePlace, GuideWindowProps } from './guide.ts';

const placeSchema = v.object({
  section: v.optional(v.string()),
  language: v.optional(v.object({ chosen: v.string(), over: v.string() })),
});

const OpenGuide = later(async () => (await import('./guide-frame.tsx')).OpenGuide);

/** Loads the window ahead of its first opening. */
export const preloadGuide = (): Promise<void> => OpenGuide.preload();

/** A guide in a window that can be dragged and resized. It loads when first opened. */
export function GuideWindow(props: GuideWindowProps): ReactElement | null {
  const [place, setPlace] = useStoredForGame<GuidePlace>('guide', placeSchema, {});
  useBackCloses(props.isOpen && !props.standalone ? props.onClose : null);
  return props.isOpen ? (
    <Boundary onLeave={props.onClose}>
      <OpenGuide {...props} place={place} onPlaceChange={setPlace} />
    </Boundary>
  ) : null;
}
