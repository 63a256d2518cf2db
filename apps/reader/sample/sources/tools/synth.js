// Plays a score on a bell and a harp, and encodes it with `lame`.
import { execFileSync } from 'node:child_process';

const RATE = 44100;
const RING = 4;
// Partials as [multiple of the pitch, loudness, decay per second].
const BELL = [
  [1, 1, 1.5],
  [2, 0.22, 2.6],
  [3, 0.06, 4],
  [4.01, 0.09, 7],
];
const HARP = [1, 2, 3, 4, 5].map((n) => [n, 1 / n ** 1.6, 1 + n * 0.8]);

function hertz(note) {
  const [, letter, flat, octave] = /^([A-G])(b?)(\d)$/.exec(note);
  const semitone = 'C D EF G A B'.indexOf(letter) - flat.length + 12 * Number(octave);
  return 440 * 2 ** ((semitone - 57) / 12);
}

function pluck(track, note, seconds, partials, loudness) {
  const start = Math.round(seconds * RATE);
  const turn = 2 * Math.PI * hertz(note);
  for (let i = 0; i < RING * RATE; i++) {
    const t = i / RATE;
    // Both ends of a note are ramped, so that neither clicks.
    const level = loudness * Math.min(1, t / 0.008, RING - t);
    for (const [multiple, share, decay] of partials) {
      track[start + i] += level * share * Math.exp(-decay * t) * Math.sin(turn * multiple * t);
    }
  }
}

function inRoom(dry) {
  const wet = dry.slice();
  for (const delay of [1913, 2647, 3571, 4519]) {
    const echo = new Float64Array(dry.length);
    for (let i = delay + 1; i < dry.length; i++) {
      echo[i] = dry[i - delay] + 0.34 * (echo[i - delay] + echo[i - delay - 1]);
      wet[i] += 0.07 * echo[i];
    }
  }
  return wet;
}

export function writeSong({ beatsPerMinute, chords, bars }, file) {
  const score = bars.trim().split(/\s*[|\n]\s*/);
  const beats = score.length * 3;
  // The last bars slow down.
  const when = (beat) =>
    0.2 + ((beat + 0.03 * Math.max(0, beat - beats + 9) ** 2) * 60) / beatsPerMinute;
  const dry = new Float64Array(Math.ceil((when(beats) + RING) * RATE));
  score.forEach((bar, index) => {
    const [chord, ...notes] = bar.split(' ');
    const spread = index === score.length - 1 ? 0.2 : 1;
    chords[chord].split(' ').forEach((note, step) => {
      pluck(dry, note, when(index * 3 + step * spread), HARP, step === 0 ? 0.55 : 0.36);
    });
    let beat = index * 3;
    for (const [note, length] of notes.map((text) => text.split(':'))) {
      pluck(dry, note, when(beat), BELL, beat % 3 === 0 ? 0.8 : 0.62);
      beat += Number(length);
    }
  });
  const wet = inRoom(dry);
  const peak = wet.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const samples = Int16Array.from(wet, (sample) => (sample / peak) * 0.75 * 32767);
  execFileSync('lame', [...'--quiet -r -s 44.1 -m m -b 64 -'.split(' '), file], {
    input: samples,
    stdio: 'pipe',
  });
}
