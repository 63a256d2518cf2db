import { isModified } from '@parlour/react';
import { Bookmark, Puzzle } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import { Sheet } from './sheet.tsx';
import type { OverlayProps } from './overlay-props.ts';
import { useTabTitles } from '../reader/tab-titles.ts';
import { useText } from '../text.ts';

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  const to = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: -1 }[event.key];
  if (to !== undefined && !isModified(event)) {
    event.preventDefault();
    buttons.at(to % buttons.length)?.focus();
  }
}

export function ChapterList({
  edition: { book },
  reading,
  reach,
  take,
  dialog,
}: OverlayProps): ReactElement {
  const t = useText();
  const titles = useTabTitles(book);
  return (
    <Sheet title={t('chapters')} kind="chapters" {...dialog}>
      <ol className="parlour-book-dialog-body parlour-book-chapters" onKeyDown={moveFocus}>
        {reach.tabs.map((chapter) => {
          const isOpen = chapter === reading.address.chapter;
          const own = book.chapters[chapter];
          return (
            <li
              key={chapter}
              data-depth={own?.depth}
              data-part={book.chapters[chapter + 1]?.depth && !own?.depth ? '' : undefined}
            >
              <button
                type="button"
                lang={own && (own.lang ?? book.lang)}
                dir={own && (own.dir ?? book.dir)}
                aria-current={isOpen || undefined}
                data-first={isOpen ? '' : undefined}
                onClick={() => take({ type: 'go', address: { chapter } })}
              >
                {titles[chapter]}
                {!own && <Puzzle size={18} />}
                {isOpen && <Bookmark size={18} />}
              </button>
            </li>
          );
        })}
      </ol>
    </Sheet>
  );
}
