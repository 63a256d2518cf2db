import { tabBeside, type Reach, type Step } from '@parlour/book';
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
  reach: Reach;
  take(step: Step): void;
}

export function ChapterTabs({
  id,
  titles,
  lang,
  tab,
  reach,
  take,
}: ChapterTabsProps): ReactElement {
  const t = useText();
  const row = useRef<HTMLDivElement>(null);
  const shown = reach.tabs.indexOf(tab);
  const last = titles.length - 1;
  // Not `scrollIntoView`, which would move the page as well.
  useBeforePaint(() => {
    const strip = row.current?.querySelector('[role="tablist"]');
    const { offsetLeft = 0, offsetWidth = 0 } = (strip?.children[shown] as HTMLElement) ?? {};
    strip?.scrollTo?.({ left: offsetLeft - (strip.clientWidth - offsetWidth) / 2 });
  }, [shown]);
  return (
    <div ref={row} className="parlour-book-tabs">
      <IconButton
        label={t('previous')}
        tone="quiet"
        disabled={shown === 0}
        onClick={() => take({ type: 'turn', by: -1 })}
      >
        <ChevronLeft />
      </IconButton>
      <Tabs
        id={id}
        label={t('chapters')}
        activation="manual"
        labels={reach.tabs.map((chapter) => (
          <span key={chapter} lang={chapter === last ? undefined : lang}>
            {titles[chapter]}
          </span>
        ))}
        shown={shown}
        onShow={(place) => take({ type: 'go', address: { chapter: reach.tabs[place] ?? tab } })}
      />
      <IconButton
        label={t('next')}
        tone="quiet"
        disabled={tabBeside(reach, tab, 1) === undefined}
        onClick={() => take({ type: 'turn', by: 1 })}
      >
        <ChevronRight />
      </IconButton>
    </div>
  );
}
