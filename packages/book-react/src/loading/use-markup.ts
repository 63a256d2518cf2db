import { useAsync, type Async } from '@parlour/react';
import { useMemo } from 'react';
import { markupOf, type Edition } from './edition.ts';

/** A chapter or the poem. One that has already arrived shows with no frame of waiting. */
export function useMarkup(edition: Edition, href: string | null | undefined): Async<string> {
  const loaded = useAsync(
    useMemo(() => (href ? () => markupOf(edition, href) : null), [edition, href]),
  );
  return { ...loaded, value: href ? edition.markup.get(href) : undefined };
}
