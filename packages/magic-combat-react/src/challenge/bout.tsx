import { createLocalSession, type Clock, type LocalSession } from '@parlour/core';
import {
  FRESH_START,
  isOutOfStep,
  magicCombat,
  nextFight,
  recordFight,
  type Enemy,
  type Journey,
  type MagicCombatConfig,
  type MagicCombatMove,
  type MagicCombatView,
} from '@parlour/magic-combat';
import { useBeforePaint } from '@parlour/react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Arena } from '../play/arena.tsx';
import { Ending, pressFirstWay } from '../play/ending.tsx';
import { Hud } from '../play/hud.tsx';
import type { Command } from '../play/keys.ts';
import { useText } from '../text.ts';

interface BoutProps {
  enemy: Enemy;
  enemyId: string;
  journey: Journey;
  shortcuts: boolean;
  onJourneyChange(journey: Journey): void;
  /** Asks to be mounted anew, from the journey as it then is. */
  onAnother(): void;
  onLeave(): void;
  onWin?(): void;
}

// Combat has neither timers nor chance.
const STILL: Clock = { now: () => 0, after: () => () => {} };

function sessionFor({
  journey,
  enemyId,
  enemy,
}: BoutProps): LocalSession<MagicCombatConfig, MagicCombatMove, MagicCombatView> | null {
  const config = nextFight(journey, enemyId, enemy);
  const made =
    config && createLocalSession(magicCombat, { config, clock: STILL, entropy: () => '' });
  if (made && !made.ok) {
    throw new TypeError(`Challenge: ${made.reason}. Give it an enemy that parseEnemy accepts.`);
  }
  return made && made.value;
}

/** One fight in a book. The journey is the save: each move is written to it at once. */
export function Bout(props: BoutProps): ReactElement {
  const { enemy, enemyId, journey, shortcuts, onJourneyChange, onAnother, onLeave } = props;
  const t = useText();
  const [session] = useState(() => sessionFor(props));
  const arena = useRef<HTMLElement>(null);
  const latest = useRef(props);
  useBeforePaint(() => {
    latest.current = props;
  });

  useBeforePaint(() => {
    if (!session) {
      return;
    }
    session.open();
    const stop = session.subscribe(() => {
      const { view } = session.getSnapshot();
      const now = latest.current;
      now.onJourneyChange(recordFight(now.journey, now.enemyId, view));
      if (view.result === 'victory') {
        now.onWin?.();
      }
      if (view.last?.type === 'flee' && !view.result) {
        now.onLeave();
      }
    });
    return () => {
      stop();
      session.close();
    };
  }, [session]);

  // A fight in another tab has changed the journey, so this one starts from there.
  useEffect(() => {
    if (isOutOfStep(journey, enemyId, session?.getSnapshot().view ?? null)) {
      latest.current.onAnother();
    }
  }, [session, journey, enemyId]);

  function startAfresh(): void {
    onJourneyChange(FRESH_START);
    onAnother();
  }

  const offer = t('freshOffer', { energy: FRESH_START.energy });
  const defeat = [
    { label: t('freshStart'), take: startAfresh },
    { label: t('quit'), take: onLeave },
  ];
  if (session) {
    const victory = [{ label: t('continue'), take: onLeave }];
    return (
      <Hud
        {...{ session, shortcuts }}
        onQuit={onLeave}
        ways={{ victory, defeat }}
        consolation={offer}
      />
    );
  }

  function actionFor({ type }: Command, target: Element): (() => void) | undefined {
    if (type === 'enter') {
      return target.matches('button') ? undefined : () => pressFirstWay(arena.current);
    }
    return type === 'escape' || type === 'quit' ? onLeave : undefined;
  }

  return (
    <Arena element={arena} name={enemy.name} isOverPicture {...{ shortcuts, actionFor }}>
      <Ending result="defeat" title={t('exhausted')} ways={defeat}>
        <p>{offer}</p>
      </Ending>
    </Arena>
  );
}
