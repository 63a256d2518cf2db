import type { Seat } from '@parlour/core';
import { useEffect, useMemo, useState } from 'react';
import type { MemoryQuizPlayProps } from './session.ts';
import { createTypist, type Typist } from './typist.ts';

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
  const { difficulty } = session.getSnapshot().view.config;
  const [entry, setEntry] = useState('');
  const typist = useMemo(
    () =>
      createTypist({
        difficulty,
        clock: timeouts,
        onChange: setEntry,
        async send(move) {
          const sent = await session.send(move, seat);
          onRefused(sent.ok || sent.reason === 'nothing-new' ? null : sent.reason);
          return sent;
        },
      }),
    [session, seat, difficulty, onRefused],
  );
  useEffect(() => typist.clear, [typist]);
  return [entry, typist];
}
