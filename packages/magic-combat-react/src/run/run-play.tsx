import { starsOf, tryOf, type Run } from '@parlour/magic-combat';
import { useSnapshot, useSound } from '@parlour/react';
import { useState, type ReactElement } from 'react';
import type { WayOn } from '../play/ending.tsx';
import type { MagicCombatPlayProps } from '../play/use-fight.ts';
import { useText } from '../text.ts';
import { runConfig } from './config.ts';
import { Finale } from './finale.tsx';
import { fightIn, RunFight } from './run-fight.tsx';
import { ADVANCE, finaleCue } from './sounds.ts';
import type { Place } from './standing.ts';
import { Trail } from './trail.tsx';
import { useRecording } from './use-tries.ts';

/** A run: its path, the fight that the player has stepped into, or its ending. */
export function RunPlay(props: MagicCombatPlayProps): ReactElement {
  const { session, onSetup, onStartOwn } = props;
  const t = useText();
  const sound = useSound();
  const { view, mayControl } = useSnapshot(session);
  const run = view.run as Run;
  useRecording(view, run.seed);
  const [entered, setEntered] = useState<Place | null>(
    run.lane === null || run.result ? null : { stage: run.route.length, lane: run.lane },
  );
  const [isReviewing, setReviewing] = useState(false);
  const ended = tryOf(view);

  const fight = entered && fightIn(view, entered);
  if (fight) {
    const leave = (): void => {
      setEntered(null);
      if (ended) {
        sound?.(finaleCue(starsOf(ended)));
      }
    };
    return <RunFight {...{ session, onSetup }} view={fight} lane={entered.lane} onLeave={leave} />;
  }
  if (ended && !isReviewing) {
    const startAnother = (): void =>
      onStartOwn ? onStartOwn(runConfig(true)) : void session.restart({ run: true });
    const ways: (WayOn | false | undefined)[] = [
      onSetup && { label: t('run.new'), take: startAnother },
      mayControl && { label: t('run.retry'), take: () => void session.restart({ run: run.seed }) },
      { label: t('run.showBest'), take: () => setReviewing(true) },
    ];
    return (
      <Finale
        {...{ session, onSetup, run, ended }}
        lastEnemy={view.enemy}
        ways={ways.filter((way) => !!way)}
      />
    );
  }
  function enter(place: Place): void {
    sound?.(ADVANCE);
    setEntered(place);
  }
  return (
    <Trail
      key={run.route.length}
      {...{ run, onSetup }}
      energy={view.energy}
      onEnter={enter}
      onResult={ended ? () => setReviewing(false) : undefined}
    />
  );
}
