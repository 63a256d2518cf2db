import { parseEnemy, type Journey } from '@parlour/magic-combat';
import { Challenge, type ChallengeProps } from '@parlour/magic-combat-react';
import { useMemo, type ReactElement } from 'react';
import { useStory } from '../story/context.ts';
import type { Told } from '../story/told.ts';

export interface EnemyProps extends Omit<ChallengeProps, 'enemy' | 'enemyId'> {
  id: string;
  stats: unknown;
  onLose?(): void;
}

/** In a story, energy is the story's, so that taking a choice back takes back what its fights cost. */
function inStory(
  { teller, view, fights }: Told,
  { id, onWin, onLose }: EnemyProps,
): Partial<ChallengeProps> {
  return {
    journey: {
      energy: view.energy,
      beaten: fights.beaten.map(([enemy]) => enemy),
      unfinished: fights.unfinished,
    },
    onJourneyChange(journey: Journey) {
      teller.fought(journey);
      if (journey.energy === 0 && view.energy > 0) {
        teller.settle(id, 'fail');
        onLose?.();
      }
    },
    onWin() {
      teller.settle(id, 'win');
      onWin?.();
    },
  };
}

export function Enemy(props: EnemyProps): ReactElement {
  const { id, stats, ...rest } = props;
  const told = useStory();
  const enemy = useMemo(() => parseEnemy(stats), [stats]);
  if (!enemy.ok) {
    throw new TypeError(`book.json: the enemy ${id} has a bad ${enemy.faults[0]?.field}.`);
  }
  return (
    <Challenge enemy={enemy.value} enemyId={id} {...rest} {...(told && inStory(told, props))} />
  );
}
