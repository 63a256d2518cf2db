import { useAsync, useLatest } from '@parlour/react';
import { useCallback, type ReactElement } from 'react';
import type { LazyStyles } from '../loading/styles.ts';
import type { EnemyProps } from './enemy.tsx';

/** Only a book with enemies loads combat. */
export function LazyEnemy({
  lazyStyles,
  ...rest
}: EnemyProps & { lazyStyles?: LazyStyles }): ReactElement | null {
  const styles = useLatest(lazyStyles);
  const loaded = useAsync(
    useCallback(() => Promise.all([import('./enemy.tsx'), styles.current?.combat?.()]), [styles]),
  );
  if (loaded.status === 'failed') {
    throw loaded.error;
  }
  const Enemy = loaded.value?.[0].Enemy;
  return Enemy ? <Enemy {...rest} /> : null;
}
