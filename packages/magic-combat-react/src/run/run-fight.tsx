import { ok } from '@parlour/core';
import { fightAt, type MagicCombatView } from '@parlour/magic-combat';
import { useBackCloses } from '@parlour/react';
import { useMemo, type ReactElement } from 'react';
import { sceneOf } from '../art/scene.tsx';
import { Hud } from '../play/hud.tsx';
import type { FightInPlay, MagicCombatPlayProps } from '../play/use-fight.ts';
import { useText } from '../text.ts';
import type { Place } from './standing.ts';

/** The fight at a place, until its end has been seen. `null` once another tab has gone elsewhere. */
export function fightIn(view: MagicCombatView, { stage, lane }: Place): MagicCombatView | null {
  const { run, result, enemy } = view;
  if (result && enemy.name === run?.path[stage]?.[lane]?.enemy.name) {
    return view;
  }
  return stage === run?.route.length ? fightAt(view, lane) : null;
}

interface RunFightProps extends Pick<MagicCombatPlayProps, 'session' | 'onSetup'> {
  view: MagicCombatView;
  lane: number;
  onLeave(): void;
}

/** One fight of a run. Until the first blow, it can be left for nothing. */
export function RunFight({ session, onSetup, view, lane, onLeave }: RunFightProps): ReactElement {
  const t = useText();
  useBackCloses(onLeave);
  const scene = useMemo(() => sceneOf(view.enemy), [view.enemy]);
  const send: FightInPlay['send'] = async (move) => {
    if (move.type === 'attack') {
      return session.send({ ...move, lane });
    }
    const sent = view.run?.lane === null ? ok(null) : await session.send(move);
    if (sent.ok && !session.getSnapshot().outcome) {
      onLeave();
    }
    return sent;
  };
  const onward = [{ label: t('continue'), take: onLeave }];
  return (
    <Hud
      {...{ session, scene }}
      inRun={{ view, send, onPath: onLeave }}
      onQuit={onSetup}
      ways={{ victory: onward, defeat: onward }}
    />
  );
}
