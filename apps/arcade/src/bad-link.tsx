import { Notice, useExplanation, type GameParts } from '@parlour/react';
import { useState, type ReactElement } from 'react';
import { useText } from './text.ts';

/** Says why a link's settings were refused, over the game that the player had. */
export function BadLink({
  parts,
  reason,
}: {
  parts: GameParts;
  reason: string;
}): ReactElement | null {
  const t = useText();
  const explain = useExplanation(parts.useText());
  const [isShown, setIsShown] = useState(true);
  const why = reason === 'bad-config' ? t('damagedLink') : explain(reason);

  function dismiss(): void {
    history.replaceState(history.state, '', location.pathname);
    setIsShown(false);
  }

  return isShown ? (
    <div className="arcade-bad-link">
      <Notice reason={reason} onDismiss={dismiss}>
        {t('badLink', { why })}
      </Notice>
    </div>
  ) : null;
}
