import { forwardRef, type ReactElement } from 'react';

/** Makes `ref` a prop like any other, as React 19 does and React 18 does not. */
export function withRef<Component extends (props: never) => ReactElement>(
  component: Component,
): Component {
  const forwarding = forwardRef((props, ref) => component({ ...props, ref } as never));
  forwarding.displayName = component.name;
  return forwarding as unknown as Component;
}
