import { Boundary, useAsync } from '@parlour/react';
import type { ComponentType, ReactElement } from 'react';
import { Waiting } from './waiting.tsx';

/** Like `later`, for a screen that fills its place: it says that it is loading, or offers to try again. */
export function late<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  async function loadOnce(): Promise<void> {
    const component = await load();
    Loaded ??= component;
  }
  return function Late(props: Props): ReactElement {
    const loading = useAsync(Loaded ? null : loadOnce);
    return Loaded ? (
      <Boundary>
        <Loaded {...props} />
      </Boundary>
    ) : (
      <Waiting {...loading} />
    );
  };
}
