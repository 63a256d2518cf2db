import type { Step } from '@parlour/book';
import { IconButton, Tabs, useBeforePaint } from '@parlour/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { useText } from '../text.ts';

interface ChapterTabsProps {
  /** The panel's id. Each tab's is this and its number. */
  id: string;
  titles: string[];
  lang: string;
  tab: number;
  take(step: Step): void;
}

export function ChapterTabs({ id, titles, lang, tab, take }: ChapterTabsProps): ReactElement {
  const t = useText();
  const row = useRef<HTMLDivElement>(null);
  const last = titles.length - 1;
  // Not `scrollIntoView`, which would move the page as well.
  useBeforePaint(() => {
    const strip = row.current?.querySelector('[role="tablist"]');
    const { offsetLeft = 0, offsetWidth = 0 } = (strip?.children[tab] as HTMLElement) ?? {};
    strip?.scrollTo?.({ left: offsetLeft - (strip.clientWidth - offsetWidth) / 2 });
  }, [tab]);
  return (
    <div ref={row} className="parlour-book-tabs">
      <IconButton
        label={t('previous')}
        tone="quiet"
        disabled={tab === 0}
        onClick={() => take({ type: 'turn', by: -1 })}
      >
        <ChevronLeft />
      </IconButton>
      <Tabs
        id={id}
        label={t('chapters')}
        activation="manual"
        labels={titles.map((title, chapter) => (
          <span key={chapter} lang={chapter === last ? undefined : lang}>
            {title}
          </span>
        ))}
        shown={tab}
        onShow={(chapter) => take({ type: 'go', address: { chapter } })}
      />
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
