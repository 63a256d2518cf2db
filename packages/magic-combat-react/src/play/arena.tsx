import { focusedElement, isModified, listen, useBeforePaint } from '@parlour/react';
import { useEffect, useRef, type ReactElement, type ReactNode, type RefObject } from 'react';
import { commandFor, type Command } from './keys.ts';
import { useText } from '../text.ts';

interface ArenaProps {
  element: RefObject<HTMLElement | null>;
  name: string;
  /** It covers the host's picture, and has the page's keys and focus to itself. */
  isOverPicture: boolean;
  shortcuts: boolean;
  /** Gives what a command does just now, or nothing to leave the key to the browser. */
  actionFor(command: Command, target: Element): (() => void) | undefined;
  children: ReactNode;
}

/** The box that a fight is laid out in, and that hears its keys. */
export function Arena(props: ArenaProps): ReactElement {
  const { element, name, isOverPicture, children } = props;
  const t = useText();
  const latest = useRef(props);
  useBeforePaint(() => {
    latest.current = props;
  });
  useBeforePaint(() => {
    const arena = element.current;
    if (!arena) {
      return;
    }
    const keydown = (event: KeyboardEvent): void => {
      const [target] = event.composedPath();
      // Focus that has fallen to a dialog or the body around us is still ours.
      const isOurs =
        target instanceof Element && (arena.contains(target) || target.contains(arena));
      if (!isOurs || isModified(event) || event.defaultPrevented) {
        return;
      }
      const command = commandFor(event.key, latest.current.shortcuts);
      const action = command && latest.current.actionFor(command, target);
      // A held key must not attack again, nor press whatever button appears next.
      if (action || (command && event.repeat)) {
        event.preventDefault();
        event.stopPropagation();
      }
      if (!event.repeat) {
        action?.();
      }
    };
    return listen(isOverPicture ? window : arena, { keydown }, { capture: true });
  }, [element, isOverPicture]);
  // After paint, since a dialog that opens along with us moves focus as it does so.
  useEffect(() => {
    const arena = element.current;
    if (isOverPicture && arena && !arena.contains(focusedElement())) {
      (arena.querySelector<HTMLElement>('[data-first]') ?? arena).focus({ preventScroll: true });
    }
  }, [element, isOverPicture]);
  return (
    <section
      ref={element as RefObject<HTMLElement>}
      className="parlour-combat"
      data-over-picture={isOverPicture ? '' : undefined}
      aria-label={t('fight', { name })}
      tabIndex={-1}
    >
      {children}
    </section>
  );
}
