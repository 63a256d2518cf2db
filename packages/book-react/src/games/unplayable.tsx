import { Button, Notice } from '@parlour/react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

interface UnplayableProps {
  reason?: string;
  children: string;
  onWin?(): void;
}

/** Says why a game cannot be played. A story that hangs on it lets its reader by. */
export function Unplayable({ reason, children, onWin }: UnplayableProps): ReactElement {
  const t = useText();
  return (
    <div className="parlour-book-game-card">
      <Notice reason={reason}>{children}</Notice>
      {onWin && <Button onClick={onWin}>{t('story.skipGame')}</Button>}
    </div>
  );
}
