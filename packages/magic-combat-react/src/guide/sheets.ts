import { useFeatures } from '@parlour/react';
import type { SheetName } from '../play/keys.ts';

/** Whether a sheet is on offer. The two that teach the elements are the game's guide. */
export function useIsOffered(): (sheet: SheetName) => boolean {
  const { guide } = useFeatures();
  return (sheet) => guide || (sheet !== 'guide' && sheet !== 'circle');
}
