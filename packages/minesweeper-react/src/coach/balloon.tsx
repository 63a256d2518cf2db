import { IconButton, useBeforePaint } from '@parlour/react';
import { X } from 'lucide-react';
import { useRef, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import type { Advice } from './advice.ts';
import { useCellNames } from '../board/cell-names.ts';
import { placeOf, type Grid } from '../board/layout.ts';
import { placeBalloon } from './place-balloon.ts';
import { useText } from '../text.ts';

/** The balloon's buttons go once they are pressed, except those that open a dialog. */
function handBackFocus({ target, currentTarget }: MouseEvent): void {
  if ((target as Element).closest('button:not([aria-haspopup])')) {
    const window = currentTarget.closest('.parlour-ms-window');
    window?.querySelector<HTMLElement>('[data-cell][tabindex="0"]')?.focus({ preventScroll: true });
  }
}

interface BalloonProps {
  grid: Grid & { cell?: number };
  title?: string;
  advice: Omit<Advice, 'notes'>;
  /** The cells not to hide, the most important first. */
  inSight?: number[];
  /** The board takes no taps, so it may shrink to keep those cells in sight. */
  mayShrinkBoard?: boolean;
  /** Buttons, or a table of figures. */
  children?: ReactNode;
  onClose?: () => void;
}

/** The yellow note over the board. It floats, so that no cell moves when it comes or goes. */
export function Balloon(props: BalloonProps): ReactElement {
  const { grid, title, advice, inSight = [], mayShrinkBoard = false, children, onClose } = props;
  const { words, places } = advice;
  const t = useText();
  const name = useCellNames();
  const balloon = useRef<HTMLDivElement>(null);
  useBeforePaint(
    () => placeBalloon(balloon.current as HTMLElement, inSight, mayShrinkBoard),
    [inSight.join(), words.join(), title, grid.columns, grid.cell],
  );

  const cells = places?.cells.map((cell) => name(...placeOf(grid, cell), 0).split(':')[0]);
  return (
    <div ref={balloon} className="parlour-ms-balloon" onClick={handBackFocus}>
      {onClose && (
        <IconButton label={t('closeAdvice')} onClick={onClose}>
          <X />
        </IconButton>
      )}
      <p aria-live="polite">
        {title && <strong>{title}. </strong>}
        {words.filter(Boolean).join(' ')}
        {places && (
          <span className="parlour-unseen">
            {' '}
            {t(places.key, { cells: cells?.join('; ') ?? '' })}
          </span>
        )}
      </p>
      {children}
    </div>
  );
}
