import type { Step } from '@parlour/book';
import { defineText, IconButton } from '@parlour/react';
import { ChevronLeft, ChevronRight, Music, Pause, Play, Timer } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { SECONDS, usePreferences } from './preferences.ts';
import { useText } from './text.ts';
import type { Song } from './use-song.ts';

export const useSlideText = defineText('parlour-book', {
  en: {
    pictureOf: 'Picture {{number}} of {{total}}',
    previousPicture: 'Previous picture',
    nextPicture: 'Next picture',
    startCycle: 'Start the slideshow',
    stopCycle: 'Pause the slideshow',
    seconds: 'Seconds for each picture',
    pictureFailed: 'This picture could not be loaded.',
  },
  de: {
    pictureOf: 'Bild {{number}} von {{total}}',
    previousPicture: 'Voriges Bild',
    nextPicture: 'Nächstes Bild',
    startCycle: 'Diaschau starten',
    stopCycle: 'Diaschau anhalten',
    seconds: 'Sekunden für jedes Bild',
    pictureFailed: 'Dieses Bild ließ sich nicht laden.',
  },
});

function Interval(): ReactElement {
  const label = useSlideText()('seconds');
  const [{ seconds }, change] = usePreferences();
  const [typed, setTyped] = useState<string | null>(null);
  function type(text: string): void {
    setTyped(text);
    if (text && Number.isFinite(Number(text))) {
      change({ seconds: Math.max(SECONDS.min, Math.min(SECONDS.max, Math.round(Number(text)))) });
    }
  }
  return (
    <label className="parlour-book-interval" title={label}>
      <Timer size={20} />
      <input
        type="number"
        inputMode="numeric"
        {...SECONDS}
        value={typed ?? seconds}
        aria-label={label}
        onChange={(event) => type(event.target.value)}
        onBlur={() => setTyped(null)}
      />
      <span aria-hidden="true">s</span>
    </label>
  );
}

interface SlideshowControlsProps {
  isCycling: boolean;
  /** Absent if the book has none. */
  song?: Song;
  take(step: Step): void;
}

export function SlideshowControls({ isCycling, song, take }: SlideshowControlsProps): ReactElement {
  const t = useSlideText();
  const common = useText();
  return (
    <div className="parlour-book-slide-controls" data-controls="">
      <IconButton
        label={t('previousPicture')}
        tone="quiet"
        onClick={() => take({ type: 'slide', by: -1 })}
      >
        <ChevronLeft />
      </IconButton>
      <IconButton
        label={t(isCycling ? 'stopCycle' : 'startCycle')}
        tone="primary"
        onClick={() => take({ type: 'cycle', on: !isCycling })}
      >
        {isCycling ? <Pause /> : <Play />}
      </IconButton>
      <IconButton
        label={t('nextPicture')}
        tone="quiet"
        onClick={() => take({ type: 'slide', by: 1 })}
      >
        <ChevronRight />
      </IconButton>
      <Interval />
      {song && (
        <IconButton
          label={common(song.isPlaying ? 'pauseSong' : 'playSong')}
          tone="quiet"
          data-playing={song.isPlaying ? '' : undefined}
          onClick={song.toggle}
        >
          <Music />
        </IconButton>
      )}
    </div>
  );
}
