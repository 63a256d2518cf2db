import type { Clock, Result } from '@parlour/core';
import { LEVELS, type Difficulty, type MemoryQuizMove } from '@parlour/memory-quiz';
import { digitsAt } from './session.ts';

const PAUSE_MS = 500;

interface TypistOptions {
  difficulty: Difficulty;
  clock: Pick<Clock, 'after'>;
  send(move: MemoryQuizMove): Promise<Result<null>>;
  onChange(entry: string): void;
}

export interface Typist {
  /** Whether the level has numbers shorter than its largest, which Enter can send. */
  allowsShort: boolean;
  digit(digit: string): void;
  erase(): void;
  enter(): void;
  clear(): void;
}

/** Turns key presses into guesses. What is typed stays here until it is sent. */
export function createTypist({ difficulty, clock, send, onChange }: TypistOptions): Typist {
  const full = digitsAt(difficulty);
  const allowsShort = String(LEVELS[difficulty].min).length < full;
  let entry = '';
  let edits = 0;
  let cancelPause = (): void => {};

  async function tryForFree(): Promise<void> {
    const before = edits;
    const sent = await send({ type: 'guess', number: Number(entry), tentative: true });
    // Digits typed while that was on its way mean that a longer number was meant.
    if (sent.ok && edits === before) {
      set('');
    }
  }

  function set(next: string): void {
    cancelPause();
    entry = next;
    edits += 1;
    onChange(entry);
    if (allowsShort && entry !== '') {
      cancelPause = clock.after(PAUSE_MS, () => void tryForFree());
    }
  }

  function submit(text: string): void {
    set('');
    void send({ type: 'guess', number: Number(text) });
  }

  return {
    allowsShort,
    digit(digit) {
      const next = entry + digit;
      // No number begins with a zero, so a stray one costs nothing.
      if (next !== '0') {
        (next.length === full ? submit : set)(next);
      }
    },
    erase: () => set(entry.slice(0, -1)),
    enter() {
      if (allowsShort && entry !== '') {
        submit(entry);
      }
    },
    clear: () => set(''),
  };
}
