import type { Session, Snapshot } from '@parlour/core';
import { useCallback, useEffect } from 'react';
import { listen } from '../browser.ts';
import { usePresentation } from '../provider.tsx';
import type { Cue } from './cues.ts';

/** A game's cue for one change to its match, if it has one. */
export type CueFor<View> = (before: Snapshot<View>, after: Snapshot<View>) => Cue | null;

const YOUR_TURN: Cue = [
  { hz: 784, atMs: 300, ms: 500, wave: 'sine' },
  { hz: 1047, atMs: 420, ms: 700, wave: 'sine' },
];

let audio: AudioContext | undefined;

/** A browser lets a page sound only from a tap or a key, and iOS again after each interruption. */
function wake(): void {
  // A site's own tests may run in jsdom, which has no sound.
  audio ??= typeof AudioContext === 'undefined' ? undefined : new AudioContext();
  void audio?.resume().catch(() => {});
}

function play(cue: Cue): void {
  const heard = audio;
  // A cue is never the only sign, so one that cannot be played is passed over.
  if (heard?.state === 'running' && !document.hidden) {
    import('./synth.ts').then(({ playCue }) => playCue(heard, cue)).catch(() => {});
  }
}

/** Gives the function that plays a cue, or `null` while sound is off. */
export function useSound(): ((cue: Cue) => void) | null {
  const { sound } = usePresentation();
  useEffect(
    () =>
      sound ? listen(document, { pointerup: wake, keydown: wake }, { capture: true }) : undefined,
    [sound],
  );
  return sound ? play : null;
}

const isAwaited = ({ seats, waitingFor }: Snapshot<unknown>): boolean =>
  seats.some((seat) => waitingFor.includes(seat));

/** A computer answers at once, so only a person elsewhere keeps a player waiting. */
const hasOthers = ({ players, seats }: Snapshot<unknown>): boolean =>
  players.some(({ computer }, seat) => computer === null && !seats.includes(seat));

/** Sounds a match while sound is on: its game's own cues, which `load` fetches only then, and "your turn". */
export function useMatchSounds<View>(
  session: Pick<Session<never, never, View>, 'getSnapshot' | 'subscribe'>,
  load: () => Promise<{ cueFor: CueFor<View> }>,
): void {
  const sound = useSound();
  const follow = useCallback(
    (cueFor: CueFor<View>) => {
      let before = session.getSnapshot();
      return session.subscribe(() => {
        const after = session.getSnapshot();
        if (after.round === before.round && after.revision !== before.revision) {
          const isTurn = hasOthers(after) && isAwaited(after) && !isAwaited(before);
          sound?.([...(cueFor(before, after) ?? []), ...(isTurn ? YOUR_TURN : [])]);
        }
        before = after;
      });
    },
    [session, sound],
  );
  useEffect(() => {
    const following =
      sound &&
      load().then(
        ({ cueFor }) => follow(cueFor),
        () => null,
      );
    return () => void following?.then((stop) => stop?.());
  }, [sound, load, follow]);
}
