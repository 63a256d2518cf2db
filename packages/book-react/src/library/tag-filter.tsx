import { booksTagged, tagsOn, type Shelf } from '@parlour/book';
import { useMemo, useState, type ReactElement } from 'react';
import { useText } from '../text.ts';

const AT_FIRST = 8;

interface TagFilterProps {
  shelf: Shelf;
  chosen: string[];
  onChange(chosen: string[]): void;
}

/** A shelf's commonest tags, and the rest on request. */
export function TagFilter({ shelf, chosen, onChange }: TagFilterProps): ReactElement | null {
  const t = useText();
  const [showsAll, setShowsAll] = useState(false);
  const [all, common] = useMemo(() => {
    const tags = tagsOn(shelf);
    const counted = tags.map((tag) => ({ tag, books: booksTagged(shelf, [tag]).length }));
    const commonest = counted.sort((a, b) => b.books - a.books).slice(0, AT_FIRST);
    return [tags, commonest.map(({ tag }) => tag)];
  }, [shelf]);
  const offered = [...new Set([...all, ...chosen])].filter(
    (tag) => showsAll || common.includes(tag) || chosen.includes(tag),
  );
  const toggle = (tag: string): void =>
    onChange(chosen.includes(tag) ? chosen.filter((each) => each !== tag) : [...chosen, tag]);
  return offered.length === 0 ? null : (
    <div className="parlour-library-tags" role="group" aria-label={t('tags')}>
      {offered.map((tag) => (
        <button
          key={tag}
          type="button"
          aria-pressed={chosen.includes(tag)}
          onClick={() => toggle(tag)}
        >
          {tag}
        </button>
      ))}
      {all.length > AT_FIRST && (
        <button type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {t(showsAll ? 'fewerTags' : 'allTags')}
        </button>
      )}
    </div>
  );
}
