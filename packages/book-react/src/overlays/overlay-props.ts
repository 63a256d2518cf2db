import type { Reading, Step } from '@parlour/book';
import type { Edition } from '../loading/edition.ts';
import type { Song } from '../song/use-song.ts';
import type { OfflineCopy } from './offline-copy.tsx';

export interface OverlayProps {
  edition: Edition;
  reading: Reading;
  song: Song;
  offline?: OfflineCopy;
  ownsPage: boolean;
  take(step: Step): void;
}
