import type { Hit } from '@parlour/book/search';
import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { onPlainClick, type LinkTarget } from '../links.ts';

interface SearchFieldProps {
  label: string;
  query: string;
  onChange(query: string): void;
}

export function SearchField({ label, query, onChange }: SearchFieldProps): ReactElement {
  return (
    <div className="parlour-book-search" role="search">
      <Search size={20} />
      <input
        type="search"
        value={query}
        maxLength={200}
        placeholder={label}
        aria-label={label}
        autoComplete="off"
        autoCapitalize="none"
        enterKeyHint="search"
        data-first=""
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}

interface HitListProps {
  hits: Hit[];
  lang?: string;
  linkTo(hit: Hit): LinkTarget;
}

export function HitList({ hits, lang, linkTo }: HitListProps): ReactElement {
  return (
    <ul className="parlour-book-hits" lang={lang}>
      {hits.map((hit) => {
        const { href, go } = linkTo(hit);
        return (
          <li key={href}>
            <a href={href} onClick={onPlainClick(go)}>
              {hit.address.at !== undefined && <small>{hit.chapterTitle} </small>}
              {hit.excerpt.map((part, place) =>
                place % 2 ? <mark key={place}>{part}</mark> : part,
              )}
            </a>
          </li>
        );
      })}
    </ul>
  );
}
