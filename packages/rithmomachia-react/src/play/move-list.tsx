import { IconButton } from '@parlour/react';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useText } from '../text.ts';

export interface MoveListProps {
  moves: readonly string[];
  /** How many of them the board shows. */
  step: number;
  onStep: (step: number) => void;
}

/** The game so far, to step through. */
export function MoveList({ moves, step, onStep }: MoveListProps): ReactElement {
  const t = useText();
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Not `scrollIntoView`, which would move the host's page as well.
    const { current } = list;
    const shown = current?.querySelector<HTMLElement>('[aria-current]');
    if (current) {
      const { offsetLeft = 0, offsetTop = 0, offsetWidth = 0 } = shown ?? {};
      current.scrollLeft = offsetLeft - (current.clientWidth - offsetWidth) / 2;
      current.scrollTop = offsetTop - current.clientHeight / 2;
    }
  }, [step, moves]);

  const steps = [
    ['first', 0, ChevronFirst],
    ['previous', Math.max(step - 1, 0), ChevronLeft],
    ['next', Math.min(step + 1, moves.length), ChevronRight],
    ['latest', moves.length, ChevronLast],
  ] as const;

  return (
    <div className="parlour-rith-moves" role="group" aria-label={t('moves')}>
      {moves.length === 0 ? (
        <p>{t('noMoves')}</p>
      ) : (
        <ol ref={list}>
          {moves.map((move, ply) => (
            <li key={ply} data-number={ply % 2 === 0 ? `${ply / 2 + 1}.` : undefined}>
              <button
                type="button"
                tabIndex={ply === Math.max(step - 1, 0) ? 0 : -1}
                aria-current={ply === step - 1 ? 'step' : undefined}
                data-capture={/[x*]/.test(move) ? '' : undefined}
                onClick={() => onStep(ply + 1)}
              >
                {move}
              </button>
            </li>
          ))}
        </ol>
      )}
      {steps.map(([name, to, Icon]) => (
        <IconButton
          key={name}
          label={t(name)}
          data-step={name}
          aria-disabled={to === step}
          onClick={() => onStep(to)}
        >
          <Icon />
        </IconButton>
      ))}
    </div>
  );
}
