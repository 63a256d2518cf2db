import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from './button.tsx';
import { useText } from '../text.ts';

export interface NoticeProps {
  children?: ReactNode;
  /** The refusal's code, exposed as `data-reason`. */
  reason?: string;
  onDismiss?: () => void;
}

/** Says that something went wrong, without stopping play. */
export function Notice({ children, reason, onDismiss }: NoticeProps): ReactElement {
  const t = useText();
  return (
    <div className="parlour-notice" data-reason={reason}>
      <p role="alert">{children}</p>
      {onDismiss && (
        <IconButton label={t('dismiss')} tone="quiet" onClick={onDismiss}>
          <X />
        </IconButton>
      )}
    </div>
  );
}

/** Has a screen reader say its content whenever that changes. */
export function Announcer({ children }: { children?: ReactNode }): ReactElement {
  return (
    <p role="status" className="parlour-unseen">
      {children}
    </p>
  );
}
