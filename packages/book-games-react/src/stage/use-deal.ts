import type { Material } from '@parlour/book-games';
import { seededRandom } from '@parlour/core';
import { isModified, listen, useBeforePaint } from '@parlour/react';
import { useEffect, useRef, useState, type RefObject } from 'react';

export interface PlayProps {
  material: Material;
  seed: string;
}

type Random = () => number;

/** A game's state, its setter, and the chance for later deals. */
export function useDeal<State>(
  seed: string,
  first: (random: Random) => State | null,
): [State, (state: State | null) => void, Random] {
  // The first deal has its own generator, since StrictMode makes it twice.
  const [state, setState] = useState(() => first(seededRandom(seed)));
  const [random] = useState(() => seededRandom(`${seed}:later`));
  if (state === null) {
    throw new Error('The book has too few words or pictures for this game.');
  }
  return [state, setState, random];
}

function useLatest<Value>(value: Value): { current: Value } {
  const latest = useRef(value);
  useBeforePaint(() => {
    latest.current = value;
  });
  return latest;
}

/** Calls back when `performance.now()` reaches `dueAt`. */
export function useDeadline(dueAt: number | null, onDue: (now: number) => void): void {
  const latest = useLatest(onDue);
  useEffect(() => {
    if (dueAt !== null) {
      const timeout = setTimeout(() => latest.current(dueAt), dueAt - performance.now());
      return () => clearTimeout(timeout);
    }
  }, [dueAt, latest]);
}

/** Hears keys while focus is anywhere on the stage round an element, its heading included. */
export function useStageKeys(
  inside: RefObject<HTMLElement | null>,
  onKey: (event: KeyboardEvent) => void,
): void {
  const latest = useLatest(onKey);
  useBeforePaint(() => {
    const stage = inside.current?.closest('section');
    const keydown = (event: KeyboardEvent): void => {
      if (!isModified(event)) {
        latest.current(event);
      }
    };
    return stage ? listen(stage, { keydown }) : undefined;
  }, [inside, latest]);
}
