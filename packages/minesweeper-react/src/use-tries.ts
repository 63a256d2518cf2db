import { useStoredForGame } from '@parlour/react';
import * as v from 'valibot';

const MOST_REMEMBERED = 30;
const NONE = { daily: '', tried: [] };
const triesSchema = v.object({ daily: v.string(), tried: v.array(v.string()) });

export interface Tries {
  /** The daily board whose first try was begun here. No other can set a daily record. */
  daily: string;
  has(id: string): boolean;
  add(id: string, isDaily?: boolean): void;
}

/** The given boards that this player has lately seen, by id. */
export function useTries(): Tries {
  const [{ daily, tried }, store] = useStoredForGame('tries', triesSchema, NONE);
  return {
    daily,
    has: (id) => tried.includes(id),
    add(id, isDaily) {
      if (!tried.includes(id)) {
        store({ daily: isDaily ? id : daily, tried: [id, ...tried].slice(0, MOST_REMEMBERED) });
      }
    },
  };
}
