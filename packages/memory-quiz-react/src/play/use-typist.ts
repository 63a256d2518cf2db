import type { Seat } from '@parlour/core';
import { createTypist, type Typist } from '@parlour/memory-quiz';
import { useEffect, useMemo, useState } from 'react';
import type { MemoryQuizPlayProps } from './session.ts';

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
  onRefused: (reason: string | null) => void,
): [string, Typist] {
  const [entry, setEntry] = useState('');
  const typist = useMemo(
    () =>
      createTypist({
        view: () => session.getSnapshot().view,
        clock: timeouts,
        onChange: setEntry,
        async send(move) {
          const sent = await session.send(move, seat);
          onRefused(sent.ok || sent.reason === 'nothing-new' ? null : sent.reason);
          return sent;
        },
      }),
    [session, seat, onRefused],
  );
  useEffect(() => typist.clear, [typist]);
  return [entry, typist];
}
