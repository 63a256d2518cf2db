import type { MemoryQuizState } from './state.ts';

export const COUNTDOWN_MS = 3000;

/** Shows the next card, or after the last one opens the recall. */
export function flashNext(state: MemoryQuizState, now: number): MemoryQuizState {
  const { flashed, cards, config } = state;
  return flashed === cards.length
    ? { ...state, phase: 'recall', dueAt: null }
    : {
        ...state,
        phase: 'flashing',
        flashed: flashed + 1,
        dueAt: now + config.displaySeconds * 1000,
      };
}
