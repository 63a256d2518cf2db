import { later } from '@parlour/react';
import type { ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { CreateView } from '../view.ts';
import hostStyles from './host.css?inline';
import { adopt } from './styles.ts';

const FaultNotice = later(async () => (await import('./fault.tsx')).FaultNotice);

/** Shows a component in a tag. `fixed` gives the props that are not the site's to set. */
export const viewOf =
  <Props extends object>(
    Component: ComponentType<Props>,
    styles: string,
    fixed?: (root: ShadowRoot) => Partial<Props>,
  ): CreateView =>
  (root) => {
    adopt(root, hostStyles);
    adopt(root, styles);
    const box = document.createElement('div');
    root.replaceChildren(box);
    const screen = createRoot(box);
    const own = fixed?.(root);
    let storage: unknown;
    let key = 0;
    return {
      draw(props, fault) {
        // A component keeps the storage that it began with.
        key += Number(props.storage !== storage);
        storage = props.storage;
        const content = fault ? (
          <FaultNotice {...fault} locale={props.locale} theme={props.theme} />
        ) : (
          <Component key={key} {...(props as Props)} {...own} />
        );
        flushSync(() => screen.render(content));
      },
      clear: () => screen.render(null),
    };
  };
