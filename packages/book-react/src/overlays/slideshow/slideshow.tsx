import type { Picture } from '@parlour/book';
import { Boundary, IconButton, later, useBeforePaint } from '@parlour/react';
import { X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { keyOf } from '../../bookmarks.ts';
import { useModal } from '../sheet.tsx';
import type { OverlayProps } from '../overlay-props.ts';
import { usePreferences } from '../../preferences.ts';
import { SlideshowControls } from './slideshow-controls.tsx';
import { useText } from '../../text.ts';
import { useIdle } from './use-idle.ts';
import { useSwipe } from './use-swipe.ts';

const Enemy = later(async () => (await import('./enemy.tsx')).Enemy);

const sourcesOf = (folder: string, { sizes, width, height }: Picture): Record<string, string> => ({
  sizes: `min(100vw, ${Math.round((100 * width) / (height || 1))}vh)`,
  srcSet: sizes.map((size) => `${folder}${size.href} ${size.width}w`).join(', '),
  src: folder + sizes.at(-1)?.href,
});

/** A picture on the whole screen, which moves on by itself or is fought over. */
export function Slideshow({ edition, reading, song, take }: OverlayProps): ReactElement {
  const { book, folder } = edition;
  const { picture: place, isCycling, isFighting } = reading;
  const picture = book.pictures[place] as Picture;
  const total = book.pictures.length;
  const t = useText();
  const [{ seconds, shortcuts }] = usePreferences();
  const close = (): void => take({ type: 'close' });
  const dialog = useModal(close);
  const stage = useRef<HTMLDivElement>(null);
  const isIdle = useIdle();
  const [dragged, swiping] = useSwipe((by) => take({ type: 'slide', by }));
  const [failed, setFailed] = useState<number | null>(null);

  useEffect(() => {
    if (isCycling) {
      const timer = setTimeout(() => take({ type: 'slide', by: 1 }), seconds * 1000);
      return () => clearTimeout(timer);
    }
  }, [isCycling, seconds, place, take]);

  useEffect(() => {
    const next = book.pictures[(place + 1) % total] as Picture;
    const { sizes, srcSet } = sourcesOf(folder, next);
    Object.assign(new Image(), { sizes, srcset: srcSet });
  }, [book, folder, place, total]);

  // After a fight, or when a Battle! button has gone with its picture, the keys are the book's again.
  const wasFighting = useRef(false);
  useBeforePaint(() => {
    if (!isFighting && (wasFighting.current || !dialog.current?.contains(document.activeElement))) {
      stage.current?.focus();
    }
    wasFighting.current = isFighting;
  }, [isFighting, place, dialog]);

  const position = t('pictureOf', { number: place + 1, total });
  return (
    <dialog
      ref={dialog}
      className="parlour-book-slideshow"
      aria-label={t('slideshow')}
      data-idle={isIdle ? '' : undefined}
      data-fighting={isFighting ? '' : undefined}
    >
      <div
        ref={stage}
        className="parlour-book-stage"
        tabIndex={-1}
        data-text=""
        data-first=""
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
        <>
          <SlideshowControls {...{ isCycling, take }} song={book.song ? song : undefined} />
          <div className="parlour-book-caption">
            <p role="status" aria-live={isCycling ? 'off' : 'polite'}>
              <b lang={book.lang}>{book.chapters[picture.chapter]?.title}</b> {position}
            </p>
            <IconButton label={t('close')} tone="quiet" onClick={close}>
              <X />
            </IconButton>
          </div>
        </>
      )}
      {picture.enemy && (
        <Boundary key={picture.enemy.id} onLeave={close}>
          <Enemy
            {...picture.enemy}
            {...{ isFighting, shortcuts }}
            saveKey={keyOf(folder)}
            onFightingChange={(on) => take({ type: 'fight', on })}
          />
        </Boundary>
      )}
    </dialog>
  );
}
