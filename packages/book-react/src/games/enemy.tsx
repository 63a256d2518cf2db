import { parseEnemy } from '@parlour/magic-combat';
import { Challenge, type ChallengeProps } from '@parlour/magic-combat-react';
import { useMemo, type ReactElement } from 'react';

export interface EnemyProps extends Omit<ChallengeProps, 'enemy' | 'enemyId'> {
  id: string;
  stats: unknown;
}

export function Enemy({ id, stats, ...rest }: EnemyProps): ReactElement {
  const enemy = useMemo(() => parseEnemy(stats), [stats]);
  if (!enemy.ok) {
    throw new TypeError(`book.json: the enemy ${id} has a bad ${enemy.faults[0]?.field}.`);
  }
  return <Challenge enemy={enemy.value} enemyId={id} {...rest} />;
}
