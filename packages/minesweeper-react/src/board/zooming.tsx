import { IconButton, listen, useBeforePaint } from '@parlour/react';
import { ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type RefObject } from 'react';
import type { Zoom } from './use-zoom.ts';
import { useText } from '../text.ts';

const ZOOM_STEP = 1.25;

export function ZoomButtons({ zoom }: { zoom: Zoom }): ReactElement {
  const t = useText();
  return (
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
  );
}

interface PinchProps {
  port: RefObject<HTMLElement | null>;
  zoom: Zoom;
}

/** Zooms a board that pans, about the fingers or the pointer. It draws nothing. */
export function Pinch({ port, zoom }: PinchProps): null {
  const latest = useRef(zoom);
  /** The point of the panel that stays put as the board grows: the middle, or the pinch's. */
  const anchor = useRef<{ x: number; y: number } | null>(null);
  const scrolled = useRef({ left: 0, top: 0 });

  useBeforePaint(() => {
    const element = port.current;
    const growth = zoom.cell / latest.current.cell;
    latest.current = zoom;
    if (element && growth !== 1) {
      const { x, y } = anchor.current ?? {
        x: element.clientWidth / 2,
        y: element.clientHeight / 2,
      };
      const { left, top } = scrolled.current;
      element.scrollTo((left + x) * growth - x, (top + y) * growth - y);
      scrolled.current = { left: element.scrollLeft, top: element.scrollTop };
    }
  });

  useEffect(() => {
    const element = port.current;
    if (!element) {
      return;
    }
    let spread = 0;
    const zoomAbout = (x: number, y: number, factor: number): void => {
      const { left, top } = element.getBoundingClientRect();
      anchor.current = { x: x - left, y: y - top };
      latest.current.by(factor);
    };
    const pinch = (event: TouchEvent): void => {
      const [a, b] = Array.from(event.touches);
      const next = a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
      if (a && b && event.cancelable) {
        event.preventDefault();
      }
      if (a && b && spread > 0) {
        zoomAbout((a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2, next / spread);
      } else {
        anchor.current = null;
      }
      spread = next;
    };
    const listeners = {
      touchstart: pinch,
      touchmove: pinch,
      touchend: pinch,
      touchcancel: pinch,
      scroll() {
        scrolled.current = { left: element.scrollLeft, top: element.scrollTop };
      },
      // A trackpad's pinch arrives as a wheel with Ctrl.
      wheel(event: WheelEvent) {
        if (event.ctrlKey) {
          event.preventDefault();
          zoomAbout(
            event.clientX,
            event.clientY,
            Math.exp(-Math.max(-25, Math.min(event.deltaY, 25)) / 100),
          );
        }
      },
      mouseleave() {
        anchor.current = null;
      },
    };
    return listen(element, listeners, { passive: false });
  }, [port]);

  return null;
}
