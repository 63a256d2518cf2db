import type { Step } from '@parlour/book';
import { IconButton } from '@parlour/react';
import { ChevronLeft, ChevronRight, Music, Pause, Play, Timer } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { SECONDS, usePreferences } from '../../preferences.ts';
import { useText } from '../../text.ts';
import type { Song } from '../../song/use-song.ts';

function Interval(): ReactElement {
  const t = useText();
  const label = t('seconds');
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
      <span aria-hidden="true">{t('secondsUnit')}</span>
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
  const t = useText();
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
          label={t(song.isPlaying ? 'pauseSong' : 'playSong')}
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
