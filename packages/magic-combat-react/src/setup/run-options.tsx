import { dayOf } from '@parlour/core';
import { bestTry, dailyRun, type MagicCombatConfig } from '@parlour/magic-combat';
import { Button, KeepingNote, useFeatures, type SetupProps } from '@parlour/react';
import { CalendarDays, CircleCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { runConfig } from '../run/config.ts';
import { Stars } from '../run/stars.tsx';
import { useScoreText, useTries } from '../run/use-tries.ts';
import { useText } from '../text.ts';

/** Today's run, and the player's record. */
export function RunOptions({
  onPlayBeside,
}: Pick<SetupProps<MagicCombatConfig>, 'onPlayBeside'>): ReactElement {
  const t = useText();
  const scoreText = useScoreText();
  const { records } = useFeatures();
  const tries = useTries();
  const [seed] = useState(() => dailyRun(dayOf(Date.now())));
  const today = tries.find((tried) => tried.seed === seed);
  const best = bestTry(tries);
  const tally = {
    played: tries.length,
    won: tries.filter(({ energy }) => energy > 0).length,
    atPar: tries.filter(({ energy, par }) => energy === par).length,
  };
  return (
    <div className="parlour-combat-runs">
      {onPlayBeside && (
        <Button onClick={() => onPlayBeside('daily', runConfig(seed))}>
          {today ? <CircleCheck /> : <CalendarDays />}
          <span>
            {t('run.daily')}{' '}
            <small>
              {today ? t('run.firstTry', { score: scoreText(today) }) : t('run.dailyNote')}
            </small>
          </span>
        </Button>
      )}
      {records && (
        <p>
          <Stars tried={best} />
          <b>{best ? t('run.best', { score: scoreText(best) }) : t('run.noBest')}</b>
          {tries.length > 0 && (
            <>
              <small>{t('run.tally', tally)}</small>
              <KeepingNote />
            </>
          )}
        </p>
      )}
    </div>
  );
}
