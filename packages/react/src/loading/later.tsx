import type { ComponentType, ReactElement } from 'react';
import { useAsync } from './use-async.ts';

/**
 * A component that loads when first shown, and shows nothing until then. Unlike `React.lazy`, it
 * appears the moment it arrives, where Suspense would hold it back for 300 ms, and a failed load
 * is tried again the next time. The failure goes to the nearest `Boundary`.
 */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> & { preload(): Promise<void> } {
  let Loaded: ComponentType<Props> | undefined;
  async function loadOnce(): Promise<void> {
    const component = await load();
    Loaded ??= component;
  }
  function Later(props: Props): ReactElement | null {
    const { status, error } = useAsync(Loaded ? null : loadOnce);
    if (status === 'failed') {
      throw error;
    }
    return Loaded ? <Loaded {...props} /> : null;
  }
  return Object.assign(Later, { preload: loadOnce });
}
