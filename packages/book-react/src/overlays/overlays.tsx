import type { ReactElement } from 'react';
import { BookSearch } from '../search/book-search.tsx';
import { ChapterList } from './chapter-list.tsx';
import { KeyList } from './key-list.tsx';
import type { OverlayProps } from './overlay-props.ts';
import { Poem } from './poem.tsx';
import { Settings } from './settings.tsx';
import { Slideshow } from './slideshow/slideshow.tsx';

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
