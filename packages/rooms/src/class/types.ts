import type { Answer, Score } from '@parlour/core';

/** A list may be longer than a class, since some children are always away. */
export const LONGEST_CLASS_LIST = 200;

export const NAMINGS = ['handed-out', 'list', 'typed'] as const;

/** What the teacher chooses for the whole class. */
export interface ClassSettings {
  naming: (typeof NAMINGS)[number];
  /** The names to pick from. Only the teacher's frames have them. */
  list: string[];
  /** A name that is handed out is one word from each. Only the teacher's frames have them. */
  nicknames: { first: string[]; second: string[] } | null;
  /** Settings for every abacus on every device. The server only passes them on. */
  abacus: Record<string, string | boolean>;
  sound: boolean;
}

export interface ClassInfo extends ClassSettings {
  /** How many rounds have results. */
  rounds: number;
}

/** What someone with a class's code may know before joining. */
export interface ClassDoor {
  naming: ClassSettings['naming'];
  /** The names on the list that nobody has taken. */
  names: string[];
}

/** One child's round. */
export interface Attempt extends Score {
  child: string;
  timeMs: number;
  isFinished: boolean;
  answers: (Answer & { ms: number })[];
}

export interface RoundResults {
  /** The id of the game itself, and not of its race. */
  game: string;
  attempts: Attempt[];
}

/** For the teacher alone, of a live class or of homework. */
export interface ClassResults {
  children: { id: string; name: string }[];
  rounds: RoundResults[];
}
