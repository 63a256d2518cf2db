import { listen } from '@parlour/react';
import { useEffect } from 'react';

/** In hertz, one note after another. */
const TUNES = { count: [440], go: [880], finish: [523, 659, 784] };
const NOTE_SECONDS = 0.14;

let audio: AudioContext | undefined;

function play(notes: number[]): void {
  notes.forEach((frequency, at) => {
    if (audio?.state === 'running') {
      const start = audio.currentTime + at * NOTE_SECONDS;
      const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.3);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.3);
    }
  });
}

/** Lets this device sound while `isOn`. A tablet allows that only from its next tap. */
export function useSoundSwitch(isOn: boolean): void {
  useEffect(() => {
    if (!isOn) {
      return;
    }
    const own = (audio = new AudioContext());
    const stop = listen(document, { click: () => void own.resume() });
    return () => {
      stop();
      void own.close();
    };
  }, [isOn]);
}

/** Plays a tune as it, or `moment`, changes. It is silent but in a class whose teacher wants sound. */
export function useTune(tune: keyof typeof TUNES | null, moment?: unknown): void {
  useEffect(() => (tune ? play(TUNES[tune]) : undefined), [tune, moment]);
}
