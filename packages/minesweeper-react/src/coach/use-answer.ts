import { refuse } from '@parlour/core';
import { useAsync } from '@parlour/react';
import { useMemo } from 'react';
import { ask } from './ask.ts';
import type { Answer, Question } from './questions.ts';

const FAILED = refuse('solver-failed');

/** The solver's answer, or `null` until it comes. It is asked again only as the question changes. */
export function useAnswer<T extends 'hint' | 'loss' | 'odds'>(
  question: Question<T> | null,
): Answer<T> | null {
  const asked = question && JSON.stringify(question);
  const load = useMemo(
    () => (asked === null ? null : (signal: AbortSignal) => ask<T>(JSON.parse(asked), signal)),
    [asked],
  );
  const { status, value = null } = useAsync(load);
  return status === 'failed' ? (FAILED as Answer<T>) : value;
}
