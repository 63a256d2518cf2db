import * as Radix from '@radix-ui/react-tabs';
import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { isModified } from '../browser.ts';

export interface TabsProps {
  /** The panel's id. The panel is labelled by `id + shown`. */
  id: string;
  className?: string;
  /** The name of the whole row. */
  label?: string;
  labels: ReactNode[];
  shown: number;
  onShow: (index: number) => void;
  /** `manual`: arrows only move the focus, and Enter shows the tab. Default: `automatic`. */
  activation?: 'automatic' | 'manual';
}

/** Radix asks `document` where the focus is, which cannot see into a shadow root. */
function moveFocusInShadowRoot(event: KeyboardEvent<HTMLElement>): void {
  const tabs = [...event.currentTarget.children] as HTMLElement[];
  const from = tabs.indexOf(event.target as HTMLElement);
  const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
  const isInShadow = event.currentTarget.getRootNode() instanceof ShadowRoot;
  if (isInShadow && to !== undefined && !isModified(event)) {
    event.preventDefault();
    tabs.at(to % tabs.length)?.focus();
  }
}

/** An unstyled row of tabs over one panel. */
export function Tabs(props: TabsProps): ReactElement {
  const { id, className, label, labels, shown, onShow, activation = 'automatic' } = props;
  const isManual = activation === 'manual';
  return (
    <Radix.Root asChild value={String(shown)}>
      <Radix.List
        className={className}
        aria-label={label}
        tabIndex={undefined}
        onKeyDownCapture={moveFocusInShadowRoot}
      >
        {labels.map((content, index) => (
          <Radix.Trigger
            key={index}
            id={id + index}
            value={String(index)}
            aria-controls={id}
            tabIndex={index === shown ? 0 : -1}
            onFocus={() => !isManual && index !== shown && onShow(index)}
            onClick={() => (isManual || index !== shown) && onShow(index)}
          >
            {content}
          </Radix.Trigger>
        ))}
      </Radix.List>
    </Radix.Root>
  );
}
