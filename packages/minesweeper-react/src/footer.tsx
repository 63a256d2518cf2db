import { Button, IconButton, useArrivalFocus } from '@parlour/react';
import { ChevronLeft, ChevronRight, Flag, History, RotateCcw, ZoomIn, ZoomOut } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { Zoom } from './field.tsx';
import { useText } from './text.ts';
import type { Review } from './use-review.ts';

const ZOOM_STEP = 1.25;

interface PlayFooterProps {
  flagMode: boolean;
  onFlagMode: (flagMode: boolean) => void;
  /** Shown in place of the hint. */
  note?: string;
  zoom?: Zoom;
}

export const PlayFooter = memo(function PlayFooter({
  flagMode,
  onFlagMode,
  note,
  zoom,
}: PlayFooterProps): ReactElement {
  const t = useText();
  return (
    <div className="parlour-ms-footer">
      <p className="parlour-ms-status">
        {note ?? (
          <>
            <span data-for="touch">{t(flagMode ? 'holdToReveal' : 'holdToFlag')}</span>
            <span data-for="mouse">{t(flagMode ? 'clickToReveal' : 'clickToFlag')}</span>
          </>
        )}
      </p>
      {zoom && (
        <>
          <IconButton
            label={t('zoomOut')}
            aria-disabled={zoom.isLeast}
            onClick={() => zoom.by(1 / ZOOM_STEP)}
          >
            <ZoomOut />
          </IconButton>
          <IconButton
            label={t('zoomIn')}
            aria-disabled={zoom.isMost}
            onClick={() => zoom.by(ZOOM_STEP)}
          >
            <ZoomIn />
          </IconButton>
        </>
      )}
      <IconButton
        label={t('flagMode')}
        aria-pressed={flagMode}
        onClick={() => onFlagMode(!flagMode)}
      >
        <Flag />
      </IconButton>
    </div>
  );
});

export function ResultFooter(props: { result: ReactNode; onReview: () => void }): ReactElement {
  const t = useText();
  return (
    <div className="parlour-ms-footer">
      <p className="parlour-ms-status">
        <strong>{props.result}</strong>
      </p>
      <Button aria-label={t('review')} onClick={props.onReview}>
        <History />
        <span>{t('review')}</span>
      </Button>
    </div>
  );
}

interface ReviewFooterProps {
  review: Review;
  result: ReactNode;
  onRetry?: () => void;
}

export function ReviewFooter({ review, result, onRetry }: ReviewFooterProps): ReactElement {
  const { moves, step, goTo } = review;
  const t = useText();
  const previous = useArrivalFocus<HTMLButtonElement>();
  const place = t('stepOf', { step, moves: moves || 0 });
  return (
    <div className="parlour-ms-footer">
      {onRetry && (
        <IconButton label={t('retry')} onClick={onRetry}>
          <RotateCcw />
        </IconButton>
      )}
      <div className="parlour-ms-status">
        {moves === false ? t('noHistory') : step === (moves ?? 0) ? result : place}
        {moves ? (
          <input
            type="range"
            className="parlour-ms-scrubber"
            aria-label={t('step')}
            aria-valuetext={place}
            min={0}
            max={moves}
            value={step}
            onChange={(event) => goTo(event.target.valueAsNumber)}
          />
        ) : null}
      </div>
      <IconButton
        ref={previous}
        label={t('previous')}
        aria-disabled={step === 0}
        onClick={() => goTo(step - 1)}
      >
        <ChevronLeft />
      </IconButton>
      <IconButton
        label={t('next')}
        aria-disabled={step >= (moves || 0)}
        onClick={() => goTo(step + 1)}
      >
        <ChevronRight />
      </IconButton>
    </div>
  );
}
