/** One sound of a cue. */
export interface Note {
  /** The pitch, or for noise the middle of its band. */
  hz: number;
  /** It glides to this. */
  toHz?: number;
  /** From the cue's start. Default 0. */
  atMs?: number;
  /** How long it takes to die away. */
  ms: number;
  /** Default: `triangle`. */
  wave?: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** From 0 to 1. Default 0.5. */
  level?: number;
}

export type Cue = readonly Note[];

/** Pitches one after another, each in the voice of `note`. */
export const tune = (pitches: number[], stepMs: number, note: Omit<Note, 'hz'>): Cue =>
  pitches.map((hz, at) => ({ ...note, hz, atMs: (note.atMs ?? 0) + at * stepMs }));
