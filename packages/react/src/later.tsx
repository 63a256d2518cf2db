import { useEffect, useState, type ComponentType, type ReactElement } from 'react';

/**
 * A component that loads when first shown, and shows nothing until then. Unlike `React.lazy`, it
 * appears the moment it arrives, where Suspense would hold it back for 300 ms, and a failed load
 * is tried again the next time. The failure goes to the nearest `Boundary`.
 */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  return function Later(props: Props): ReactElement | null {
    const [Shown, setShown] = useState(() => loaded);
    useEffect(() => {
      if (!Shown) {
        load().then(
          (component) => setShown(() => (loaded ??= component)),
          (error: unknown) =>
            setShown(() => () => {
              throw error;
            }),
        );
      }
    }, [Shown]);
    return Shown ? <Shown {...props} /> : null;
  };
}
