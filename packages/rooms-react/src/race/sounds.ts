import { tune, useSound } from '@parlour/react';
import { useEffect } from 'react';

const TUNES = { count: [440], go: [880], finish: [523, 659, 784] };

/** Plays a tune as it, or `moment`, changes. */
export function useTune(name: keyof typeof TUNES | null, moment?: unknown): void {
  const play = useSound();
  useEffect(
    () => (name ? play?.(tune(TUNES[name], 140, { ms: 300 })) : undefined),
    [play, name, moment],
  );
}
