import { useStored } from '@parlour/react';
import * as v from 'valibot';

const schema = v.record(v.string(), v.number());
const NONE: Record<string, number> = {};

/** Telling so from the saves would take each game's rules, which the lobby does not load. */
export function useUnfinished(): [
  ids: string[],
  mark: (id: string, isUnfinished: boolean) => void,
] {
  const [begun, store] = useStored('unfinished', schema, NONE);
  function mark(id: string, isUnfinished: boolean): void {
    const { [id]: since, ...others } = begun;
    if (isUnfinished !== (since !== undefined)) {
      store(isUnfinished ? { ...others, [id]: Date.now() } : others);
    }
  }
  return [Object.keys(begun).sort((a, b) => (begun[b] ?? 0) - (begun[a] ?? 0)), mark];
}
