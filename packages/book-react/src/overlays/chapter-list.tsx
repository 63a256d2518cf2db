import { isModified } from '@parlour/react';
import { Puzzle } from 'lucide-react';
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
  take,
  dialog,
}: OverlayProps): ReactElement {
  const t = useText();
  return (
    <Sheet title={t('chapters')} kind="chapters" {...dialog}>
      <ol className="parlour-book-dialog-body parlour-book-chapters" onKeyDown={moveFocus}>
        {useTabTitles(book).map((title, chapter) => {
          const isOpen = chapter === reading.address.chapter;
          const isContents = chapter === book.chapters.length;
          return (
            <li key={chapter}>
              <button
                type="button"
                lang={isContents ? undefined : book.lang}
                aria-current={isOpen || undefined}
                data-first={isOpen ? '' : undefined}
                onClick={() => take({ type: 'go', address: { chapter } })}
              >
                <span aria-hidden="true">{isContents ? <Puzzle size={18} /> : chapter + 1}</span>
                {title}
              </button>
            </li>
          );
        })}
      </ol>
    </Sheet>
  );
}
