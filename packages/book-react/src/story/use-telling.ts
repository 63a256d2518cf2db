import { useAsync, useSiteStorage, type Async } from '@parlour/react';
import { useMemo } from 'react';
import type { Edition } from '../loading/edition.ts';
import type * as screens from './screens.ts';
import type { Teller } from './teller.ts';

export interface Telling {
  teller: Teller;
  screens: typeof screens;
}

/** Loads a book's story, if it has one. */
export function useTelling(edition: Edition | undefined): Async<Telling> {
  const site = useSiteStorage();
  return useAsync(
    useMemo(() => {
      async function load({ book, folder }: Edition): Promise<Telling> {
        const loaded = await import('./screens.ts');
        return { screens: loaded, teller: await loaded.openStory(book, folder, site) };
      }
      return edition?.book.story ? () => load(edition) : null;
    }, [edition, site]),
  );
}
