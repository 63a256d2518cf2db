import type { Step } from '@parlour/book';
import { IconButton, isModified, useBeforePaint } from '@parlour/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useRef, type KeyboardEvent, type ReactElement } from 'react';
import { useText } from '../text.ts';

interface TabsProps {
  /** The panel's id. Each tab's is this and its number. */
  id: string;
  titles: string[];
  lang: string;
  tab: number;
  take(step: Step): void;
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const tabs = [...event.currentTarget.children] as HTMLElement[];
  const from = tabs.indexOf(event.target as HTMLElement);
  const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
  if (to !== undefined && !isModified(event)) {
    event.preventDefault();
    tabs.at(to % tabs.length)?.focus();
  }
}

export function ChapterTabs({ id, titles, lang, tab, take }: TabsProps): ReactElement {
  const t = useText();
  const list = useRef<HTMLDivElement>(null);
  const last = titles.length - 1;
  // Not `scrollIntoView`, which would move the page as well.
  useBeforePaint(() => {
    const strip = list.current;
    const { offsetLeft = 0, offsetWidth = 0 } = (strip?.children[tab] as HTMLElement) ?? {};
    strip?.scrollTo?.({ left: offsetLeft - (strip.clientWidth - offsetWidth) / 2 });
  }, [tab]);
  return (
    <div className="parlour-book-tabs">
      <IconButton
        label={t('previous')}
        tone="quiet"
        disabled={tab === 0}
        onClick={() => take({ type: 'turn', by: -1 })}
      >
        <ChevronLeft />
      </IconButton>
      <div ref={list} role="tablist" aria-label={t('chapters')} onKeyDown={moveFocus}>
        {titles.map((title, chapter) => (
          <button
            key={chapter}
            id={`${id}-${chapter}`}
            type="button"
            className="parlour-book-tab"
            role="tab"
            lang={chapter === last ? undefined : lang}
            aria-selected={chapter === tab}
            aria-controls={id}
            tabIndex={chapter === tab ? 0 : -1}
            onClick={() => take({ type: 'go', address: { chapter } })}
          >
            {title}
          </button>
        ))}
      </div>
      <IconButton
        label={t('next')}
        tone="quiet"
        disabled={tab === last}
        onClick={() => take({ type: 'turn', by: 1 })}
      >
        <ChevronRight />
      </IconButton>
    </div>
  );
}
