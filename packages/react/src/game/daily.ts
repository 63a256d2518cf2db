import * as v from 'valibot';
import { useStoredForGame } from './stored.tsx';

const dailyDaysSchema = v.object({ begun: v.nullable(v.string()), done: v.array(v.string()) });

const NONE: v.InferOutput<typeof dailyDaysSchema> = { begun: null, done: [] };

interface DailyDays {
  /** The day whose challenge is under way. */
  begun: string | null;
  /** The days whose challenge was played to its end. */
  done: string[];
  begin(day: string): void;
  /** Counts for the day on which the challenge was set, whenever it ends. */
  finish(): void;
}

/** Notes a game's daily challenges, for a lobby's ticks and streak. */
export function useDailyDays(): DailyDays {
  const [{ begun, done }, store] = useStoredForGame('days', dailyDaysSchema, NONE);
  return {
    begun,
    done,
    begin: (day) => void (day === begun || store({ begun: day, done })),
    finish: () => void (begun && store({ begun: null, done: [...new Set([...done, begun])] })),
  };
}
