import { useMemo } from 'react';

/** The same object for as long as it says the same, since a host writes its props anew at each render. */
export function useSameJson<Value>(value: Value): Value {
  const json = JSON.stringify(value);
  return useMemo(() => json && JSON.parse(json), [json]);
}
