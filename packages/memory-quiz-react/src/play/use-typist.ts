import type { Seat } from '@parlour/core';
import { createTypist, type Typist } from '@parlour/memory-quiz';
import { useEffect, useMemo, useState } from 'react';
import type { MemoryQuizPlayProps } from './session.ts';

/** Refusals that cost nothing and need no word: a free try, or a digit after the end. */
const HARMLESS = ['nothing-new', 'not-tentative', 'match-over'];

const timeouts = {
  after(delay: number, callback: () => void): () => void {
    const timeout = setTimeout(callback, delay);
    return () => clearTimeout(timeout);
  },
};

/** Types for one seat. Another seat starts with an empty entry. */
export function useTypist(
  session: MemoryQuizPlayProps['session'],
  seat: Seat | undefined,
): [entry: string, typist: Typist, refusal: string | null] {
  const [entry, setEntry] = useState('');
  const [refused, setRefused] = useState<{ reason: string; seat?: Seat } | null>(null);
  const typist = useMemo(
    () =>
      createTypist({
        view: () => session.getSnapshot().view,
        clock: timeouts,
        onChange: setEntry,
        async send(move) {
          const sent = await session.send(move, seat);
          setRefused(
            sent.ok || HARMLESS.includes(sent.reason) ? null : { reason: sent.reason, seat },
          );
          return sent;
        },
      }),
    [session, seat],
  );
  useEffect(() => typist.clear, [typist]);
  return [entry, typist, refused && refused.seat === seat ? refused.reason : null];
}
