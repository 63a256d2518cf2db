import {
  useEffect,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { isModified } from '../browser.ts';

/** By then a card turning back has passed edge-on. */
const FACE_HIDDEN_MS = 300;

export interface FlipCardProps {
  back: ReactNode;
  /** `null` while the card is face down. */
  face: ReactElement | null;
}

/** A card that turns over in three dimensions. It is a picture: its parent carries the name. */
export function FlipCard({ back, face }: FlipCardProps): ReactElement {
  // The face stays for the first half of the turn back, and then leaves the page altogether.
  const [lingering, setLingering] = useState(face);
  if (face && face !== lingering) {
    setLingering(face);
  }
  const isUp = face !== null;
  useEffect(() => {
    const timeout = isUp ? undefined : setTimeout(() => setLingering(null), FACE_HIDDEN_MS);
    return () => clearTimeout(timeout);
  }, [isUp]);
  return (
    <span className="parlour-flip" data-up={isUp ? '' : undefined} aria-hidden="true">
      <span className="parlour-flip-back">{back}</span>
      <span className="parlour-flip-face">{face ?? lingering}</span>
    </span>
  );
}

export interface CardGridProps {
  label: string;
  /** Columns for a space that is upright, wide, or wide and very low. */
  columns: { tall: number; wide: number; low: number };
  /** The largest that a card may be drawn, in pixels. */
  largest: { width: number; height: number };
  children: ReactElement[];
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const grid = event.currentTarget;
  const columns = Number(getComputedStyle(grid).getPropertyValue('--pl-columns'));
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };
  const step = steps[event.key];
  if (step && !isModified(event)) {
    event.preventDefault();
    const cards = Array.from(grid.querySelectorAll('button'));
    cards[cards.findIndex((card) => card === event.target) + step]?.focus();
  }
}

/** Cards as large as its space allows, with no scrolling. Arrow keys move among buttons. */
export function CardGrid({ label, columns, largest, children }: CardGridProps): ReactElement {
  const shapes = Object.entries(columns).flatMap(([shape, count]) => [
    [`--pl-${shape}-columns`, count],
    [`--pl-${shape}-rows`, Math.ceil(children.length / count)],
  ]);
  const style: CSSProperties = {
    ...Object.fromEntries(shapes),
    '--pl-widest': `${largest.width}px`,
    '--pl-tallest': `${largest.height}px`,
  };
  return (
    <div className="parlour-card-space">
      <div
        className="parlour-card-grid"
        role="group"
        aria-label={label}
        style={style}
        onKeyDown={moveFocus}
      >
        {children}
      </div>
    </div>
  );
}
