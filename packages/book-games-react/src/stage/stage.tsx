import type { BookGameId } from '@parlour/book-games';
import { Boundary, Button, isModified, later, Notice, useBeforePaint } from '@parlour/react';
import { ArrowLeft } from 'lucide-react';
import { useId, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { useText } from '../text.ts';
import type { PlayProps } from './use-deal.ts';

const SCREENS = {
  'word-cloud': later(async () => (await import('../word-cloud/word-cloud.tsx')).WordCloud),
  anagrams: later(async () => (await import('../words/anagrams.tsx')).Anagrams),
  'fill-the-gaps': later(async () => (await import('../words/fill-the-gaps.tsx')).FillTheGaps),
  'memory-images': later(async () => (await import('../pictures/memory-images.tsx')).MemoryImages),
  'order-images': later(async () => (await import('../pictures/order-images.tsx')).OrderImages),
};

export interface StageProps extends PlayProps {
  game: BookGameId;
  /** Without it, the game lies in a text: it has no way back, and takes no focus. */
  onLeave?: () => void;
}

/** Holds one game. It has its full height before the game loads, so the page scrolls only once. */
export function Stage({ game, onLeave, ...rest }: StageProps): ReactElement {
  const t = useText();
  const id = useId();
  const stage = useRef<HTMLElement>(null);
  const wasChosen = onLeave !== undefined;
  useBeforePaint(() => {
    if (wasChosen) {
      stage.current?.focus({ preventScroll: true });
      // jsdom cannot scroll.
      stage.current?.scrollIntoView?.({ block: 'nearest' });
    }
  }, [wasChosen]);
  function leaveOnEscape(event: KeyboardEvent): void {
    if (onLeave && event.key === 'Escape' && !isModified(event) && !event.nativeEvent.isComposing) {
      event.preventDefault();
      event.stopPropagation();
      onLeave();
    }
  }
  const Screen = SCREENS[game];
  return (
    <section
      ref={stage}
      className="parlour-bookgames-stage"
      data-own-keys=""
      tabIndex={-1}
      aria-labelledby={id}
      onKeyDown={leaveOnEscape}
    >
      <div className="parlour-bookgames-head">
        <h3 id={id}>{t(game)}</h3>
        {onLeave && (
          <Button tone="quiet" aria-keyshortcuts="Escape" onClick={onLeave}>
            <ArrowLeft />
            {t('back')}
          </Button>
        )}
      </div>
      <Boundary fallback={<Notice reason="screen-failed">{t('failed')}</Notice>}>
        <Screen {...rest} />
      </Boundary>
      <p className="parlour-bookgames-wait">{t('loading')}</p>
    </section>
  );
}
