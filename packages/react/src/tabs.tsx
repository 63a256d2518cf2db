import { useRef, type KeyboardEvent, type ReactElement } from 'react';
import { isModified } from './browser.ts';

export interface TabsProps {
  /** The panel's id. The panel is labelled by `id + shown`. */
  id: string;
  className?: string;
  labels: string[];
  shown: number;
  onShow: (index: number) => void;
}

/** An unstyled row of tabs over one panel. */
export function Tabs({ id, className, labels, shown, onShow }: TabsProps): ReactElement {
  const list = useRef<HTMLDivElement>(null);

  function onKeyDown(event: KeyboardEvent): void {
    const index = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: -1 }[event.key];
    if (index !== undefined && !isModified(event)) {
      event.preventDefault();
      const next = (index + labels.length) % labels.length;
      (list.current?.children[next] as HTMLElement | undefined)?.focus();
      onShow(next);
    }
  }

  return (
    <div ref={list} className={className} role="tablist" onKeyDown={onKeyDown}>
      {labels.map((label, index) => (
        <button
          key={index}
          id={id + index}
          type="button"
          role="tab"
          aria-selected={index === shown}
          aria-controls={id}
          tabIndex={index === shown ? 0 : -1}
          onClick={() => onShow(index)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
