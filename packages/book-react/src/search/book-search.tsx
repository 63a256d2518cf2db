import { formatAddress } from '@parlour/book';
import { Button, useAsync } from '@parlour/react';
import { useMemo, useState, type ReactElement } from 'react';
import { Sheet } from '../overlays/sheet.tsx';
import { inEdition, type Edition } from '../loading/edition.ts';
import type { OverlayProps } from '../overlays/overlay-props.ts';
import { indexOf, type Find } from './search-index.ts';
import { HitList, SearchField } from './search-parts.tsx';
import { useStory } from '../story/context.ts';
import type { Told } from '../story/told.ts';
import { useText } from '../text.ts';
import { Waiting } from '../loading/waiting.tsx';

const AT_ONCE = 40;

/** A reader who follows one result comes back for the next. */
const indexes = new WeakMap<Edition | Told, Find>();
const queries = new WeakMap<Edition, string>();

async function indexOnce(edition: Edition, told: Told | null): Promise<Find> {
  const find =
    indexes.get(told ?? edition) ??
    (await inEdition(
      edition,
      indexOf(edition.folder, async () => told),
    ));
  indexes.set(told ?? edition, find);
  return find;
}

export function BookSearch({ edition, lookAt, dialog }: OverlayProps): ReactElement {
  const t = useText();
  const title = t('searchBook');
  const [query, setQuery] = useState(queries.get(edition) ?? '');
  const [most, setMost] = useState(AT_ONCE);
  const told = useStory();
  const index = useAsync(useMemo(() => () => indexOnce(edition, told), [edition, told]));
  const find = index.value;
  const found = useMemo(() => (query.trim() ? find?.(query, most) : null), [find, query, most]);

  function ask(typed: string): void {
    queries.set(edition, typed);
    setQuery(typed);
    setMost(AT_ONCE);
  }

  return (
    <Sheet title={title} kind="search" {...dialog}>
      <SearchField label={title} query={query} onChange={ask} />
      <div className="parlour-book-dialog-body">
        <p className="parlour-book-aside" role="status">
          {found === null && t('searchHint')}
          {found &&
            (found.total ? t('passages', { count: found.total }) : t('nothingFound', { query }))}
        </p>
        {found === undefined && <Waiting {...index} />}
        <HitList
          hits={found?.hits ?? []}
          lang={edition.book.lang}
          linkTo={({ address }) => ({
            href: `${edition.folder}index.html${formatAddress(address)}`,
            go: () => lookAt(address),
          })}
        />
        {found && found.total > most && (
          <Button onClick={() => setMost(most + AT_ONCE)}>{t('showMore')}</Button>
        )}
      </div>
    </Sheet>
  );
}
