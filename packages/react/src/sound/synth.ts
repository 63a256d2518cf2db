import type { Cue, Note } from './cues.ts';

/** A cue's notes add up, and none should startle. */
const VOLUME = 0.3;
const ATTACK_SECONDS = 0.004;
const SILENCE = 0.0001;

function noise(audio: BaseAudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}

function sound(audio: BaseAudioContext, note: Note): void {
  const { hz, toHz = hz, atMs = 0, ms, wave = 'triangle', level = 0.5 } = note;
  const start = audio.currentTime + atMs / 1000;
  const end = start + ms / 1000;
  const source =
    wave === 'noise' ? noise(audio, ms / 1000) : new OscillatorNode(audio, { type: wave });
  const pitched =
    'frequency' in source
      ? source
      : (source.connect(new BiquadFilterNode(audio, { type: 'bandpass' })) as BiquadFilterNode);
  pitched.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end);
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain
    .setValueAtTime(SILENCE, start)
    .linearRampToValueAtTime(level * VOLUME, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENCE, end);
  pitched.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

export const playCue = (audio: BaseAudioContext, cue: Cue): void =>
  cue.forEach((note) => sound(audio, note));
