import type { Clock, Result } from '@parlour/core';
import { hasShortNumbers } from './config.ts';
import type { MemoryQuizMove } from './state.ts';
import { afterHit, NOTHING_TYPED, press, type Key } from './typing.ts';
import type { MemoryQuizView } from './view.ts';

const PAUSE_MS = 500;

export interface TypistOptions {
  clock: Pick<Clock, 'after'>;
  /** The latest view. */
  view(): MemoryQuizView;
  send(move: MemoryQuizMove): Promise<Result<null>>;
  /** Gives the digits to show. */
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

/** Turns one player's key presses into guesses. What is typed stays here until it is sent. */
export function createTypist({ clock, view, send, onChange }: TypistOptions): Typist {
  const { difficulty } = view().config;
  const allowsShort = hasShortNumbers(difficulty);
  const isFound = (number: number): boolean => view().cards.some((card) => card.number === number);
  let typing = NOTHING_TYPED;
  // What a key means depends on the host's answers to the tries before it, so it waits for them.
  const waiting: Key[] = [];
  let isBusy = false;
  let cancelPause = (): void => {};

  const show = (): void =>
    onChange(waiting.reduce((so, key) => press(so, key, difficulty).typing, typing).shown);

  async function work(): Promise<void> {
    isBusy = true;
    for (let key = waiting.shift(); key; key = waiting.shift()) {
      const stroke = press(typing, key, difficulty);
      const tries = stroke.tries.map(Number);
      typing = stroke.typing;
      show();
      for (const number of tries) {
        const isNewFind =
          !isFound(number) && (await send({ type: 'guess', number, tentative: true })).ok;
        typing = isFound(number) ? afterHit(typing, isNewFind) : typing;
      }
      if (stroke.guess !== null && !tries.some(isFound)) {
        void send({ type: 'guess', number: Number(stroke.guess) });
      }
    }
    isBusy = false;
    show();
  }

  function take(key: Key): void {
    cancelPause();
    if (allowsShort && (key.type === 'digit' || key.type === 'erase')) {
      cancelPause = clock.after(PAUSE_MS, () => take({ type: 'pause' }));
    }
    waiting.push(key);
    if (isBusy) {
      show();
    } else {
      void work();
    }
  }

  return {
    allowsShort,
    digit: (digit) => take({ type: 'digit', digit }),
    erase: () => take({ type: 'erase' }),
    enter: () => take({ type: 'enter' }),
    clear: () => take({ type: 'clear' }),
  };
}
