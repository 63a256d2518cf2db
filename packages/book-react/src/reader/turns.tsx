import { tabBeside, type Reach, type Step } from '@parlour/book';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useText } from '../text.ts';

interface TurnsProps {
  titles: string[];
  tab: number;
  reach: Reach;
  take(step: Step): void;
  /** The reader has come within a screen of the chapter's end. */
  onNear(): void;
}

/** The way on, and the way back, at the foot of a chapter. */
export function Turns({ titles, tab, reach, take, onNear }: TurnsProps): ReactElement {
  const t = useText();
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && onNear(),
      { rootMargin: '100%' },
    );
    observer.observe(element.current as Element);
    return () => observer.disconnect();
  }, [onNear]);
  function turn(by: 1 | -1): ReactElement | false {
    const to = tabBeside(reach, tab, by);
    return (
      to !== undefined && (
        <button
          type="button"
          className="parlour-book-turn"
          data-onward={by > 0 ? '' : undefined}
          onClick={() => take({ type: 'turn', by })}
        >
          {by > 0 ? <ChevronRight /> : <ChevronLeft />}
          <span>
            <small>{t(by > 0 ? 'next' : 'previous')}</small>{' '}
            {reach.tabs.includes(to) ? titles[to] : t('story.readOn')}
          </span>
        </button>
      )
    );
  }
  return (
    <div ref={element} className="parlour-book-turns" role="group" aria-label={t('turning')}>
      {turn(-1)}
      {turn(1)}
    </div>
  );
}
