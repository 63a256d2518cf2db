import * as Radix from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import {
  forwardRef,
  useImperativeHandle,
  useRef,
  useState,
  type HTMLAttributes,
  type MouseEvent,
  type ReactElement,
} from 'react';
import { focusedElement, listen, useBeforePaint, useLatest } from '../browser.ts';
import { IconButton } from '../controls/button.tsx';
import { useText } from '../text.ts';

export interface DialogProps extends HTMLAttributes<HTMLDialogElement> {
  /** The heading, and the accessible name. */
  title: string;
  onClose: () => void;
  /** Leaves out the heading, the close button and the look, for content that brings its own. */
  bare?: boolean;
}

const preventDefault = (event: Event): void => event.preventDefault();

/** A press on the backdrop is reported as one on the dialog itself. */
function isOnBackdrop({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

/**
 * The browser's own dialog, in place of a portal. It rises above everything, even a host's modal,
 * and yet stays in the game's root, where the styles and the theme are.
 */
const TopLayer = forwardRef<
  HTMLDialogElement,
  HTMLAttributes<HTMLDialogElement> & { onClose: () => void }
>(function TopLayer({ onClose, onPointerDown, onClick, onKeyDown, ...rest }, ref) {
  const element = useRef<HTMLDialogElement>(null);
  useImperativeHandle(ref, () => element.current as HTMLDialogElement, []);
  const close = useLatest(onClose);
  const [opener] = useState(() => focusedElement() as HTMLElement | null);
  useBeforePaint(() => {
    const dialog = element.current as HTMLDialogElement;
    // A site's own tests may run in jsdom, which has neither `showModal` nor `close`.
    dialog.showModal?.();
    dialog.open = true;
    (dialog.querySelector<HTMLElement>('[data-first]') ?? dialog).focus();
    // The browser closes it too, as for Android's Back gesture.
    const stop = listen(dialog, { close: () => dialog.open || close.current() });
    return () => {
      stop();
      dialog.close?.();
      // Later, when the dialog has gone, and only if nothing else has taken the focus by then.
      setTimeout(() => focusedElement() === document.body && opener?.focus?.());
    };
  }, [close, opener]);

  // A drag that selects text may end outside, and is no request to close.
  const beganOnBackdrop = useRef(false);
  return (
    <dialog
      {...rest}
      ref={element}
      onPointerDown={(event) => {
        onPointerDown?.(event);
        beganOnBackdrop.current = isOnBackdrop(event);
      }}
      onClick={(event) => {
        onClick?.(event);
        // The second half of a double click on the opener may land on the backdrop.
        if (beganOnBackdrop.current && isOnBackdrop(event) && event.detail < 2) {
          onClose();
        }
      }}
      onKeyDown={(event) => {
        onKeyDown?.(event);
        // These keys are not for the game underneath.
        event.stopPropagation();
      }}
    />
  );
});

/** The part of `Dialog` that loads when one is first opened. */
export function Modal(props: DialogProps): ReactElement {
  const { title, onClose, bare, className = '', children, ...rest } = props;
  const t = useText();
  const dialog = useRef<HTMLDialogElement>(null);

  function onEscape(event: KeyboardEvent): void {
    if (dialog.current?.querySelector('[data-keeps-escape]')) {
      event.preventDefault();
    }
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Content
        asChild
        onEscapeKeyDown={onEscape}
        // `TopLayer` does these. Radix cannot see into a shadow root, nor tell dialog from backdrop.
        onOpenAutoFocus={preventDefault}
        onCloseAutoFocus={preventDefault}
        onInteractOutside={preventDefault}
      >
        <TopLayer
          {...rest}
          ref={dialog}
          className={bare ? className : `parlour-dialog ${className}`}
          aria-label={bare ? title : undefined}
          onClose={onClose}
        >
          {!bare && (
            <div className="parlour-dialog-top">
              <Radix.Title>{title}</Radix.Title>
              <IconButton label={t('close')} tone="quiet" onClick={onClose}>
                <X />
              </IconButton>
            </div>
          )}
          {children}
        </TopLayer>
      </Radix.Content>
    </Radix.Root>
  );
}
