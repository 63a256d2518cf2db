import { IconButton } from '@parlour/react';
import { Music, Pause, Volume2 } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { useText } from '../text.ts';
import type { Song } from './use-song.ts';

export function SongControls({ song }: { song: Song }): ReactElement {
  const t = useText();
  const percent = `${Math.round(song.volume * 100)}%`;
  return (
    <div className="parlour-book-song" role="group" aria-label={t('song')}>
      <IconButton
        label={t(song.isPlaying ? 'pauseSong' : 'playSong')}
        tone="primary"
        onClick={song.toggle}
      >
        {song.isPlaying ? <Pause /> : <Music />}
      </IconButton>
      {song.hasFailed ? (
        <small role="alert">{t('songFailed')}</small>
      ) : (
        <>
          <Volume2 size={18} />
          <input
            className="parlour-range"
            type="range"
            min={0}
            max={1}
            step={0.01}
            value={song.volume}
            aria-label={t('volume')}
            aria-valuetext={percent}
            style={{ '--pl-filled': percent } as CSSProperties}
            onChange={(event) => song.setVolume(event.target.valueAsNumber)}
          />
        </>
      )}
    </div>
  );
}
