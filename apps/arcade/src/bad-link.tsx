import { Notice, useExplanation, type GameParts } from '@parlour/react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useText } from './text.ts';

/** Says why a link's settings were refused, over the game that the player had. */
export function BadLink({ parts, reason }: { parts: GameParts; reason: string }): ReactElement {
  const t = useText();
  const explain = useExplanation(parts.useText());
  const [path, navigate] = useLocation();
  const why = reason === 'bad-config' ? t('damagedLink') : explain(reason);

  return (
    <div className="arcade-bad-link">
      <Notice reason={reason} onDismiss={() => navigate(path, { replace: true })}>
        {t('badLink', { why })}
      </Notice>
    </div>
  );
}
