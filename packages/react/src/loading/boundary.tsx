import { Component, type ReactElement, type ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { Notice } from '../controls/notice.tsx';
import { usePresentation } from '../provider.tsx';
import { useText } from '../text.ts';

interface BoundaryProps {
  children?: ReactNode;
  /** A way out of the screen that failed. */
  onLeave?: () => void;
  /** Shown in place of the usual notice. */
  fallback?: ReactNode;
}

function Failure({ onLeave }: BoundaryProps): ReactElement {
  const t = useText();
  const { onReload } = usePresentation();
  return (
    <Notice reason="screen-failed" onDismiss={onLeave}>
      {t(onReload ? 'failedOrUpdated' : 'failed')}{' '}
      {onReload && <Button onClick={() => void onReload()}>{t('reload')}</Button>}
    </Notice>
  );
}

/** Keeps a screen that fails, or fails to load, from taking the host's page down. */
export class Boundary extends Component<BoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    const { children, onLeave, fallback = <Failure onLeave={onLeave} /> } = this.props;
    return this.state.failed ? fallback : children;
  }
}
