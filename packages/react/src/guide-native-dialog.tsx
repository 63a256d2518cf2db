import { useRef, type DialogHTMLAttributes, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useBeforePaint } from './browser.ts';
import { GuideFrame, GuideSurface } from './guide-frame.tsx';
import type { GuideWindowProps } from './guide.tsx';

function Modal(props: DialogHTMLAttributes<HTMLDialogElement>): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useBeforePaint(() => dialog.current?.showModal?.(), []);
  // A press on the backdrop is a press on the dialog itself.
  return (
    <dialog
      {...props}
      ref={dialog}
      onPointerDown={({ target }) => target === dialog.current && dialog.current.close()}
    />
  );
}

/** The same window on the browser's own dialog, since Radix would weigh a third of a small game. */
export function GuideNativeDialog(props: GuideWindowProps): ReactElement {
  return createPortal(
    <GuideSurface>
      <GuideFrame {...props} Box={Modal} Title="h2" boxProps={{ onClose: props.onClose }} />
    </GuideSurface>,
    document.body,
  );
}
