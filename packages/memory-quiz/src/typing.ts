import { digitsOf, hasShortNumbers, type Difficulty } from './config.ts';

/**
 * What a player has typed and not yet spent. Where 69 and 691 may both be in the deal, the 1 of a
 * slow 6-9-1 could end 691 or begin another number, so each reading is kept until one is left.
 */
export interface Typing {
  /** The digits of the number in progress, longest first. An empty one awaits a new number. */
  readings: string[];
  /** The reading that the player sees. */
  shown: string;
}

export type Key =
  { type: 'digit'; digit: string } | { type: 'erase' | 'enter' | 'pause' | 'clear' };

export interface Keystroke {
  typing: Typing;
  /** To be sent as tentative guesses, which cost nothing. */
  tries: string[];
  /** To be sent as a real guess, unless one of the tries is in the deal. */
  guess: string | null;
}

export const NOTHING_TYPED: Typing = { readings: [''], shown: '' };

const only = (typing: Typing): Keystroke => ({ typing, tries: [], guess: null });

function addDigit(typing: Typing, digit: string, fullLength: number): Keystroke {
  // No number begins with a zero, so a stray one costs nothing.
  const longer = typing.readings.map((reading) => reading + digit).filter((each) => each !== '0');
  const [longest] = longer;
  const readings = longer.filter(({ length }) => length < fullLength);
  if (longest === undefined) {
    return only(typing);
  }
  if (readings[0] === undefined) {
    return { typing: NOTHING_TYPED, tries: [], guess: longest };
  }
  const shown = readings.includes(typing.shown + digit) ? typing.shown + digit : readings[0];
  return { ...only({ readings, shown }), tries: longest.length === fullLength ? [longest] : [] };
}

/** What one key does to the entry, and what it sends. */
export function press(typing: Typing, key: Key, difficulty: Difficulty): Keystroke {
  const { readings, shown } = typing;
  const begun = readings.filter((reading) => reading !== '');
  switch (key.type) {
    case 'digit':
      return addDigit(typing, key.digit, digitsOf(difficulty));
    case 'erase':
      return only(
        shown === ''
          ? NOTHING_TYPED
          : { readings: begun.map((reading) => reading.slice(0, -1)), shown: shown.slice(0, -1) },
      );
    case 'pause':
      return { ...only(typing), tries: hasShortNumbers(difficulty) ? begun : [] };
    case 'enter':
      return hasShortNumbers(difficulty)
        ? { typing: NOTHING_TYPED, tries: readings.length > 1 ? begun : [], guess: shown || null }
        : only(typing);
    case 'clear':
      return only(NOTHING_TYPED);
  }
}

/** A try was in the deal, so the next digit may begin another number. A new find clears the entry. */
export const afterHit = ({ readings, shown }: Typing, isNewFind: boolean): Typing => ({
  readings: [...new Set([...readings, ''])],
  shown: isNewFind ? '' : shown,
});
