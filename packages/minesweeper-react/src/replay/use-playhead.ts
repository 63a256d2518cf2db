import { useLatest } from '@parlour/react';
import { useEffect, useState } from 'react';

/** The covered board shows for this long before the first reveal, whose time is 0. */
export const LEAD_IN_MS = 500;
const SPEEDS = [1, 2, 4, 0.5];
/** A hidden page gets no frames, and should go on from where it was. */
const LONGEST_FRAME_MS = 1000;

export interface Playhead {
  /** In milliseconds of the game. */
  time: number;
  isPlaying: boolean;
  speed: number;
  /** Pauses, or plays. At the end it begins again. */
  toggle(): void;
  /** Pauses at that time. */
  seek(time: number): void;
  nextSpeed(): void;
}

/** Runs through a game's time, from the moment it is mounted. */
export function usePlayhead(duration: number): Playhead {
  const [time, setTime] = useState(-LEAD_IN_MS);
  const [isPaused, setPaused] = useState(false);
  const [speed, setSpeed] = useState(1);
  const isPlaying = !isPaused && time < duration;
  const advance = useLatest((ms: number) => setTime((old) => Math.min(old + ms * speed, duration)));

  useEffect(() => {
    if (!isPlaying) {
      return;
    }
    let before = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const now = performance.now();
      advance.current(Math.min(now - before, LONGEST_FRAME_MS));
      before = now;
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, advance]);

  return {
    ...{ time, isPlaying, speed },
    toggle() {
      setPaused(isPlaying);
      setTime(time < duration ? time : -LEAD_IN_MS);
    },
    seek(to) {
      setPaused(true);
      setTime(Math.min(to, duration));
    },
    nextSpeed: () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1),
  };
}
