import { useId, type ReactElement, type ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { withoutSecondTap } from '../controls/second-tap.ts';
import { SettlingButton } from '../controls/settling.tsx';
import { useText } from '../text.ts';
import { Dialog } from './dialog.tsx';

export interface ConfirmProps {
  /** The question. */
  title: string;
  /** What would be lost. */
  children?: ReactNode;
  /** The deed itself, such as "Remove Ada", and never "Yes". */
  confirmLabel: string;
  /** Default: "Cancel". */
  cancelLabel?: string;
  onConfirm: () => void;
  onCancel: () => void;
}

/** Asks before something that cannot be undone. A double tap or a second Enter does not confirm. */
export function Confirm(props: ConfirmProps): ReactElement {
  const { title, children, confirmLabel, cancelLabel, onConfirm, onCancel } = props;
  const t = useText();
  const id = useId();
  return (
    <Dialog
      role="alertdialog"
      className="parlour-confirm"
      title={title}
      aria-describedby={id}
      onClose={onCancel}
    >
      <div id={id} className="parlour-dialog-body">
        {children}
      </div>
      <div className="parlour-dialog-actions">
        <Button data-first="" onClick={withoutSecondTap(onCancel)}>
          {cancelLabel ?? t('cancel')}
        </Button>
        <SettlingButton tone="primary" onClick={withoutSecondTap(onConfirm)}>
          {confirmLabel}
        </SettlingButton>
      </div>
    </Dialog>
  );
}
