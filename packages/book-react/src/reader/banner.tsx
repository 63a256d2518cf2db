import type { Book, Step } from '@parlour/book';
import { Button } from '@parlour/react';
import { Images, ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { SongControls } from '../song/song-controls.tsx';
import { useText } from '../text.ts';
import type { Song } from '../song/use-song.ts';

interface BannerProps {
  book: Book;
  song: Song;
  hasPictures: boolean;
  take(step: Step): void;
}

/** Whichever of a song, a poem and pictures the book has. */
export function Banner({ book, song, hasPictures, take }: BannerProps): ReactElement | null {
  const t = useText();
  function startSlideshow(): void {
    song.play();
    take({ type: 'toggle', overlay: 'slideshow' });
  }
  return book.song || book.poem || hasPictures ? (
    <div className="parlour-book-banner" role="group" aria-label={t('extras')}>
      {book.song && <SongControls song={song} />}
      {book.poem && (
        <Button
          tone="quiet"
          aria-label={t('readPoem')}
          aria-haspopup="dialog"
          onClick={() => take({ type: 'toggle', overlay: 'poem' })}
        >
          <ScrollText />
          {t('poem')}
        </Button>
      )}
      {hasPictures && (
        <Button tone="quiet" aria-haspopup="dialog" onClick={startSlideshow}>
          <Images />
          {t('slideshow')}
        </Button>
      )}
    </div>
  ) : null;
}
