import type { Address, Reach, Reading, Step } from '@parlour/book';
import type { DialogProps } from '@parlour/react';
import type { Edition } from '../loading/edition.ts';
import type { LazyStyles } from '../loading/styles.ts';
import type { Song } from '../song/use-song.ts';
import type { OfflineCopy } from './offline-copy.tsx';

export interface OverlayProps {
  edition: Edition;
  reading: Reading;
  reach: Reach;
  song: Song;
  offline?: OfflineCopy;
  lazyStyles?: LazyStyles;
  ownsPage: boolean;
  /** For the overlay's dialog, so that it closes and the book still hears its keys. */
  dialog: Pick<DialogProps, 'onClose' | 'onKeyDown'>;
  take(step: Step): void;
  /** Shows a search hit, and leaves the bookmark where it is. */
  lookAt(address: Address): void;
}
