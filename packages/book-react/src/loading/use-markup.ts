import { useMemo } from 'react';
import { markupOf, type Edition } from './edition.ts';
import { useLoaded, type Loaded } from './use-loaded.ts';

/** A chapter or the poem. One that has already arrived shows with no frame of waiting. */
export function useMarkup(edition: Edition, href: string | null | undefined): Loaded<string> {
  const loaded = useLoaded(
    useMemo(() => (href ? () => markupOf(edition, href) : null), [edition, href]),
  );
  return { ...loaded, value: href ? edition.markup.get(href) : undefined };
}
