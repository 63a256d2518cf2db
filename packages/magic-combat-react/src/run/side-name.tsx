import { dayOfRun, type MagicCombatConfig } from '@parlour/magic-combat';
import { useLanguage } from '@parlour/react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

/** Names a game that is not the player's own. */
export function SideName({ config: { run } }: { config: MagicCombatConfig }): ReactElement {
  const t = useText();
  const language = useLanguage();
  const day = typeof run === 'string' ? dayOfRun(run) : null;
  return (
    <>
      {t(day ? 'run.daily' : 'run.linked')}
      {day && (
        <small>
          {new Date(day).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' })}
        </small>
      )}
    </>
  );
}
