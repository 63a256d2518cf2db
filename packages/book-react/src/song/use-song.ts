import { parseVolume } from '@parlour/book';
import { useEffect, useRef, useState, type AudioHTMLAttributes, type RefObject } from 'react';

export interface Song {
  isPlaying: boolean;
  hasFailed: boolean;
  volume: number;
  setVolume(volume: number): void;
  play(): void;
  toggle(): void;
}

const KEY = 'songVol';

function storedVolume(): number {
  try {
    return parseVolume(localStorage.getItem(KEY));
  } catch {
    return parseVolume(null);
  }
}

/** iOS ignores an element's `volume`, so the sound goes through a gain node. */
function routeThroughGain(audio: HTMLAudioElement): GainNode {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) {
    // Otherwise an iPhone's silent switch mutes Web Audio, though the reader has pressed Play.
    audioSession.type = 'playback';
  }
  const context = new AudioContext();
  const gain = context.createGain();
  context.createMediaElementSource(audio).connect(gain).connect(context.destination);
  return gain;
}

/** Plays the `<audio>` element that takes this ref and the props that come with the song. */
export function useSong(
  audio: RefObject<HTMLAudioElement | null>,
): [Song, AudioHTMLAttributes<HTMLAudioElement>] {
  const [state, setState] = useState<'silent' | 'playing' | 'failed'>('silent');
  const [volume, setShownVolume] = useState(storedVolume);
  const gain = useRef<GainNode | null>(null);
  useEffect(() => () => void (gain.current?.context as AudioContext | undefined)?.close(), []);

  function play(): void {
    const element = audio.current;
    if (!element) {
      return;
    }
    gain.current ??= routeThroughGain(element);
    gain.current.gain.value = volume;
    void (gain.current.context as AudioContext).resume();
    if (element.error) {
      element.load();
    }
    // A pause that comes before the sound has started is no failure.
    element.play().catch(({ name }: Error) => name !== 'AbortError' && setState('failed'));
  }

  function setVolume(next: number): void {
    setShownVolume(next);
    gain.current?.gain.setTargetAtTime(next, gain.current.context.currentTime, 0.02);
    try {
      localStorage.setItem(KEY, String(next));
    } catch {
      // The volume then lasts as long as the page.
    }
  }

  const toggle = (): void => (state === 'playing' ? audio.current?.pause() : play());
  return [
    {
      isPlaying: state === 'playing',
      hasFailed: state === 'failed',
      volume,
      setVolume,
      play,
      toggle,
    },
    {
      preload: 'none',
      // Web Audio hears only silence from another origin without it.
      crossOrigin: 'anonymous',
      onPlay: () => setState('playing'),
      onPause: ({ currentTarget }) => setState(currentTarget.error ? 'failed' : 'silent'),
      onError: () => setState('failed'),
    },
  ];
}
