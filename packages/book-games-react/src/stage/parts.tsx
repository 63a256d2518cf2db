import type { Mark, Picture, Range } from '@parlour/book-games';
import { Confetti, Slider, useLatest } from '@parlour/react';
import { Check, Ellipsis, X } from 'lucide-react';
import { createContext, useContext, useEffect, type ReactElement, type ReactNode } from 'react';

const MARK_ICONS = { empty: null, 'so-far': Ellipsis, right: Check, wrong: X };

export function MarkIcon({ mark }: { mark: Mark }): ReactElement | null {
  const Icon = MARK_ICONS[mark];
  return Icon && <Icon className="parlour-bookgames-mark" strokeWidth={3} />;
}

/** For a field whose answer the phone must neither correct nor suggest. */
export const UNAIDED = {
  type: 'text',
  autoComplete: 'off',
  autoCorrect: 'off',
  autoCapitalize: 'none',
  spellCheck: false,
  dir: 'auto',
  maxLength: 200,
};

/** Whom to tell of a win. */
export const WinContext = createContext<(() => void) | undefined>(undefined);

interface LayoutProps {
  /** What to do, or how it went. */
  status: string;
  mark?: Mark;
  won?: boolean;
  children: ReactNode;
  setting?: ReactNode;
  buttons: ReactNode;
}

/** Every game: a line of status, the board, then the controls. */
export function Layout(props: LayoutProps): ReactElement {
  const { status, won, mark = won ? 'right' : 'empty', children, setting, buttons } = props;
  const onWin = useLatest(useContext(WinContext));
  useEffect(() => {
    if (won) {
      onWin.current?.();
    }
  }, [won, onWin]);
  return (
    <div className="parlour-bookgames-game">
      <p className="parlour-bookgames-status" role="status" data-mark={mark}>
        <span>
          <MarkIcon mark={mark} /> {status}
        </span>
      </p>
      {children}
      <div className="parlour-bookgames-controls">
        {setting}
        <div className="parlour-bookgames-buttons">{buttons}</div>
      </div>
      {won && <Confetti />}
    </div>
  );
}

interface CountProps {
  label: string;
  range: Range | null;
  value: number;
  onChange: (value: number) => void;
}

/** A slider, unless the book leaves no choice. */
export function Count({ range, ...rest }: CountProps): ReactElement | null {
  if (!range || range.min === range.max) {
    return null;
  }
  // A step button is disabled at the end of the range, and would drop the focus out of the game.
  return (
    <div onClick={({ currentTarget }) => currentTarget.querySelector('input')?.focus()}>
      <Slider {...rest} min={range.min} max={range.max} />
    </div>
  );
}

/** Fills a card, unless that would cut away most of a long or tall picture. */
export function Plate({ picture: { src, width, height } }: { picture: Picture }): ReactElement {
  const isOblong = Math.max(width / height, height / width) > 1.8;
  return (
    <img
      className="parlour-bookgames-plate"
      src={src}
      alt=""
      draggable={false}
      data-whole={isOblong ? '' : undefined}
    />
  );
}
