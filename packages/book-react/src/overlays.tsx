import type { Reading, Step } from '@parlour/book';
import type { ReactElement } from 'react';
import { ChapterList } from './chapter-list.tsx';
import type { Edition } from './edition.ts';
import { KeyList } from './key-list.tsx';
import type { OfflineCopy } from './offline-copy.tsx';
import { Poem } from './poem.tsx';
import { BookSearch } from './book-search.tsx';
import { Settings } from './settings.tsx';
import { Slideshow } from './slideshow.tsx';
import type { Song } from './use-song.ts';

export interface OverlayProps {
  edition: Edition;
  reading: Reading;
  song: Song;
  offline?: OfflineCopy;
  ownsPage: boolean;
  take(step: Step): void;
}

const SCREENS = {
  slideshow: Slideshow,
  poem: Poem,
  chapters: ChapterList,
  search: BookSearch,
  settings: Settings,
  shortcuts: KeyList,
};

/** Whatever lies over the text. */
export function Overlays(props: OverlayProps): ReactElement | null {
  const Screen = props.reading.overlay && SCREENS[props.reading.overlay];
  return Screen && <Screen {...props} />;
}
