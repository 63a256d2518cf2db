import { IconButton, listen, useBeforePaint } from '@parlour/react';
import { X } from 'lucide-react';
import { useId, useRef, type ReactElement, type ReactNode, type RefObject } from 'react';
import { useText } from '../text.ts';

/** Shows a `<dialog>` as a modal for as long as it is mounted, with focus on its `[data-first]`. */
export function useModal(onClose: () => void): RefObject<HTMLDialogElement | null> {
  const element = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  useBeforePaint(() => {
    close.current = onClose;
  });
  useBeforePaint(() => {
    const dialog = element.current as HTMLDialogElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-first]')?.focus();
    // The browser closes it too, as for Android's Back gesture.
    const stop = listen(dialog, { close: () => dialog.open || close.current() });
    return () => {
      stop();
      dialog.close();
    };
  }, []);
  return element;
}

interface DialogProps {
  title: string;
  /** For the stylesheet. */
  kind: string;
  onClose(): void;
  children: ReactNode;
}

/** A sheet on a phone, and a card on a wider screen. */
export function Dialog({ title, kind, onClose, children }: DialogProps): ReactElement {
  const t = useText();
  const id = useId();
  const dialog = useModal(onClose);
  // A drag that selects text may end outside, and is no request to close.
  const beganOutside = useRef(false);
  return (
    <dialog
      ref={dialog}
      className="parlour-book-dialog"
      data-kind={kind}
      aria-labelledby={id}
      onPointerDown={({ target }) => (beganOutside.current = target === dialog.current)}
      onClick={({ target }) => target === dialog.current && beganOutside.current && onClose()}
    >
      <div className="parlour-book-dialog-top" data-controls="">
        <h2 id={id}>{title}</h2>
        <IconButton label={t('close')} tone="quiet" onClick={onClose}>
          <X />
        </IconButton>
      </div>
      {children}
    </dialog>
  );
}
