import type { Material } from '@parlour/book-games';
import { useAsync, useLatest, type Async } from '@parlour/react';
import { useCallback } from 'react';
import type { Edition } from '../loading/edition.ts';
import { materialOf } from './material.ts';

/** A book's material, once `styles` have loaded too. */
export function useMaterial(edition: Edition, styles?: () => Promise<unknown>): Async<Material> {
  const latest = useLatest(styles);
  return useAsync(
    useCallback(
      async () => (await Promise.all([materialOf(edition), latest.current?.()]))[0],
      [edition, latest],
    ),
  );
}
