import { isModified, listen } from '@parlour/react';
import { placeOf, type Capture, type Cell } from '@parlour/rithmomachia';
import { capturersOf, capturesOnOffer } from '@parlour/rithmomachia/selection';
import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { gridOf, type Facing } from './grid.ts';
import { flag } from './marks.tsx';
import { Overlay, type OverlayOptions } from './overlay.tsx';
import { useText } from '../text.ts';
import { useDrag } from './use-drag.ts';
import type { Turn } from './use-turn.ts';
import { useWords } from './words.ts';

export interface BoardProps extends Facing, OverlayOptions {
  turn: Turn;
  label?: string;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-16, 0],
  End: [16, 0],
  PageUp: [0, -16],
  PageDown: [0, 16],
};

const isDark = (cell: Cell): boolean => (cell.charCodeAt(0) + cell.charCodeAt(1)) % 2 === 0;

/** The wooden board. It draws a turn, and tells it what the player taps, drags and types. */
export function Board(props: BoardProps): ReactElement {
  const { turn, label, hint, upright, flipped, area, ...overlay } = props;
  const { shown, options, selected, pending, refusal } = turn;
  const { board, last, harmonies, config } = shown;
  const t = useText();
  const words = useWords(config.rules);
  const grid = useMemo(() => gridOf({ upright, flipped, area }), [upright, flipped, area]);
  const [focused, setFocused] = useState<Cell>();
  const [pointedAt, setPointedAt] = useState<Cell>();
  const mayLift = (cell: Cell): boolean =>
    options.length > 0 && board[placeOf(cell)]?.side === shown.turn;
  const [drag, dragProps] = useDrag(grid, { mayLift, onLift: turn.select, onDrop: turn.put });

  const own = new Map(options.filter(({ from }) => from === selected).map((one) => [one.to, one]));
  const atHand = capturesOnOffer(options, turn);
  const option = own.get(pointedAt ?? '');
  const inQuestion = option
    ? [...option.captures, ...option.ambushes]
    : atHand.filter(({ cell }) => cell === pointedAt);
  const isChoosing = Boolean(selected || pending);
  const offered = inQuestion.length > 0 ? inQuestion : atHand;
  const explained = isChoosing ? offered : (last?.captures ?? []);
  const capturers = new Set(selected ? [] : capturersOf(options));
  const isInHarmony = (cell: Cell): boolean => harmonies.some(({ cells }) => cells.includes(cell));
  const tabStop = [focused, options[0]?.from, grid.rows[0]?.[0]].find((cell) =>
    grid.spots.has(cell ?? ''),
  );

  // Escape lets go of the piece, wherever in a dialog the focus is, and leaves the dialog open.
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const scope = element.current?.closest('dialog, .parlour') ?? element.current;
    const keydown = (event: Event): void => {
      if ((event as globalThis.KeyboardEvent).key === 'Escape') {
        event.preventDefault();
        turn.select();
      }
    };
    return isChoosing && scope ? listen(scope, { keydown }) : undefined;
  }, [isChoosing, turn]);

  function nameOf(cell: Cell): string {
    const piece = board[placeOf(cell)];
    const here = own.get(cell);
    const captures: Capture[] = here?.captures ?? atHand.filter((each) => each.cell === cell);
    return [
      cell,
      piece && words.piece(piece),
      isInHarmony(cell) && t('inHarmony'),
      capturers.has(cell) && t('canCapture'),
      here && !piece && t('moveHere'),
      ...captures.map(words.capture),
      here?.ambushes[0] && t('thenAmbush'),
    ]
      .filter(Boolean)
      .join(', ');
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const arrow = ARROWS[event.key];
    const spot = grid.spots.get(tabStop ?? '');
    if (isModified(event) || !spot || !tabStop) {
      return;
    }
    if (arrow) {
      const x = Math.min(Math.max(spot.x + arrow[0], 0), grid.width - 1);
      const y = Math.min(Math.max(spot.y + arrow[1], 0), grid.height - 1);
      (event.currentTarget.children[y]?.children[x] as HTMLElement).focus();
    } else if (event.key === 'Enter' || event.key === ' ') {
      turn.pick(tabStop);
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <div
      ref={element}
      className="parlour-rith-board"
      style={{ '--pl-columns': grid.width, '--pl-rows': grid.height } as CSSProperties}
      data-upright={flag(upright)}
      data-keeps-escape={flag(isChoosing)}
    >
      {[grid.rowNames, grid.columnNames].map((names, axis) => (
        <div key={axis} className="parlour-rith-names" data-axis={'yx'[axis]} aria-hidden="true">
          {names.map((name) => (
            <span key={name} data-name={name} />
          ))}
        </div>
      ))}
      <div className="parlour-rith-field">
        <div
          role="grid"
          aria-label={label ?? t('board')}
          {...dragProps}
          onKeyDown={onKeyDown}
          onPointerLeave={() => setPointedAt(undefined)}
        >
          {grid.rows.map((row) => (
            <div key={row[0]} role="row">
              {row.map((cell) => {
                const here = own.get(cell);
                return (
                  <div
                    key={cell}
                    role="gridcell"
                    tabIndex={cell === tabStop ? 0 : -1}
                    aria-label={nameOf(cell)}
                    aria-selected={cell === selected}
                    data-cell={cell}
                    data-dark={flag(isDark(cell))}
                    data-movable={flag(mayLift(cell))}
                    data-last={flag(cell === last?.from || cell === last?.to)}
                    data-hint={flag(
                      cell === hint?.from || cell === hint?.to || cell === hint?.ambush,
                    )}
                    data-destination={
                      here && ((here.captures[0] ?? here.ambushes[0]) ? 'capture' : 'move')
                    }
                    data-target={flag(
                      isChoosing && [...atHand, ...offered].some((each) => each.cell === cell),
                    )}
                    data-taken={flag(!isChoosing && explained.some((each) => each.cell === cell))}
                    data-helper={flag(explained.some(({ helpers }) => helpers.includes(cell)))}
                    data-harmony={flag(isInHarmony(cell))}
                    data-refused={flag(!pending && cell === refusal?.to)}
                    onClick={() => turn.pick(cell)}
                    onFocus={() => {
                      setFocused(cell);
                      setPointedAt(cell);
                    }}
                    onPointerEnter={() => setPointedAt(cell)}
                  />
                );
              })}
            </div>
          ))}
        </div>
        {/* Drawn anew when the board is stood on end, or the pieces would fly across it. */}
        <Overlay
          key={grid.width}
          {...{ ...overlay, grid, turn, drag, capturers, explained, hint }}
          proposed={pending ? offered : inQuestion}
        />
      </div>
    </div>
  );
}
