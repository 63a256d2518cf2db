import type { ReactElement } from 'react';
import { Boundary } from '../loading/boundary.tsx';
import { later } from '../loading/later.tsx';
import type { DialogProps } from './modal.tsx';
import { useBackCloses } from './use-back-closes.ts';

const Modal = later(async () => (await import('./modal.tsx')).Modal);

/** Fetches the dialog's code ahead, where a key opens one and the next key is already meant for it. */
export function preloadDialog(): void {
  // If it fails now, opening a dialog tries again and reports it.
  Modal.preload().catch(() => {});
}

/**
 * A modal dialog, open for as long as it is mounted. Escape, Back and a press outside call
 * `onClose`. An element inside marked `data-first` takes the focus, and one marked
 * `data-keeps-escape` keeps Escape for itself.
 */
export function Dialog(props: DialogProps): ReactElement {
  useBackCloses(props.onClose);
  return (
    <Boundary onLeave={props.onClose}>
      <Modal {...props} />
    </Boundary>
  );
}
