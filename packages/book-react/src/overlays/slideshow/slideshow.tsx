import type { Picture } from '@parlour/book';
import { Boundary, Dialog, IconButton, useBeforePaint } from '@parlour/react';
import { X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { keyOf } from '../../bookmarks.ts';
import type { OverlayProps } from '../overlay-props.ts';
import { usePreferences } from '../../preferences.ts';
import { LazyEnemy } from '../../games/lazy-enemy.tsx';
import { SlideshowControls } from './slideshow-controls.tsx';
import { useText } from '../../text.ts';
import { useFading } from './use-fading.ts';
import { useSwipe } from './use-swipe.ts';

const sourcesOf = (folder: string, { sizes, width, height }: Picture): Record<string, string> => ({
  sizes: `min(100vw, ${Math.round((100 * width) / (height || 1))}vh)`,
  srcSet: sizes.map((size) => `${folder}${size.href} ${size.width}w`).join(', '),
  src: folder + sizes.at(-1)?.href,
});

/** A picture on the whole screen, which moves on by itself or is fought over. */
export function Slideshow(props: OverlayProps): ReactElement {
  const { edition, reading, reach, song, take, dialog, lazyStyles } = props;
  const { book, folder } = edition;
  const { picture: place, isCycling, isFighting } = reading;
  const picture = book.pictures[place] as Picture;
  const total = reach.pictures.length;
  const number = reach.pictures.indexOf(place) + 1;
  const following = reach.pictures[number % total] ?? place;
  const t = useText();
  const [{ seconds, shortcuts }] = usePreferences();
  const close = dialog.onClose;
  const stage = useRef<HTMLDivElement>(null);
  const controls = useRef<HTMLDivElement>(null);
  const [isFaded, fading] = useFading(controls);
  const [dragged, swiping] = useSwipe((by) => take({ type: 'slide', by }));
  const [failed, setFailed] = useState<number | null>(null);

  useEffect(() => {
    if (isCycling) {
      const timer = setTimeout(() => take({ type: 'slide', by: 1 }), seconds * 1000);
      return () => clearTimeout(timer);
    }
  }, [isCycling, seconds, place, take]);

  useEffect(() => {
    const next = book.pictures[following] as Picture;
    const { sizes, srcSet } = sourcesOf(folder, next);
    Object.assign(new Image(), { sizes, srcset: srcSet });
  }, [book, folder, following]);

  // Not by a stylesheet, which cannot reach the page from within a shadow root.
  useBeforePaint(() => {
    const { style } = document.documentElement;
    const { overflow } = style;
    style.overflow = 'hidden';
    return () => {
      style.overflow = overflow;
    };
  }, []);

  // After a fight, or when a Battle! button has gone with its picture, the keys are the book's again.
  const wasFighting = useRef(false);
  useBeforePaint(() => {
    const hasFocus = stage.current?.parentElement?.matches(':focus-within');
    if (!isFighting && (wasFighting.current || !hasFocus)) {
      stage.current?.focus();
    }
    wasFighting.current = isFighting;
  }, [isFighting, place]);

  const position = t('pictureOf', { number, total });
  return (
    <Dialog
      {...dialog}
      bare
      className="parlour-book-slideshow"
      title={t('slideshow')}
      data-idle={isFaded ? '' : undefined}
      data-fighting={isFighting ? '' : undefined}
    >
      <div
        ref={stage}
        className="parlour-book-stage"
        tabIndex={-1}
        data-text=""
        data-first=""
        data-keeps-escape={isFighting ? '' : undefined}
        {...swiping}
      >
        {failed === place ? (
          <p>{t('pictureFailed')}</p>
        ) : (
          <img
            key={place}
            {...sourcesOf(folder, picture)}
            alt={picture.alt || position}
            draggable={false}
            style={dragged ? { translate: `${dragged}px` } : undefined}
            onError={() => setFailed(place)}
          />
        )}
      </div>
      {!isFighting && (
        <div ref={controls} {...fading}>
          <SlideshowControls {...{ isCycling, take }} song={book.song ? song : undefined} />
          <div className="parlour-book-slide-caption">
            <p role="status" aria-live={isCycling ? 'off' : 'polite'}>
              <b lang={book.lang}>{book.chapters[picture.chapter]?.title}</b> {position}
            </p>
            <IconButton label={t('close')} tone="quiet" onClick={close}>
              <X />
            </IconButton>
          </div>
        </div>
      )}
      {picture.enemy && (
        <Boundary key={picture.enemy.id} onLeave={close}>
          <LazyEnemy
            {...picture.enemy}
            {...{ isFighting, shortcuts, lazyStyles }}
            saveKey={keyOf(folder)}
            onFightingChange={(on) => take({ type: 'fight', on })}
          />
        </Boundary>
      )}
    </Dialog>
  );
}
