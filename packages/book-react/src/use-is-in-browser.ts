import { useSyncExternalStore } from 'react';

const never = (): (() => void) => () => {};

/** False on a server and while hydrating, where there is no address, storage or history. */
export const useIsInBrowser = (): boolean =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
