import type { Material } from '@parlour/book-games';
import { useAsync, useLatest, type Async } from '@parlour/react';
import { useCallback } from 'react';
import type { Edition } from '../loading/edition.ts';
import { useStory } from '../story/context.ts';
import { materialOf } from './material.ts';

/** A book's material, once `styles` have loaded too. */
export function useMaterial(edition: Edition, styles?: () => Promise<unknown>): Async<Material> {
  // As the story stood when the game appeared, or each move in it would deal the game again.
  const told = useLatest(useStory());
  const latest = useLatest(styles);
  return useAsync(
    useCallback(
      async () => (await Promise.all([materialOf(edition, told.current), latest.current?.()]))[0],
      [edition, told, latest],
    ),
  );
}
