import type { MinesweeperView } from '@parlour/minesweeper';
import { useBeforePaint } from '@parlour/react';
import { useRef, useState, type ReactElement } from 'react';
import { lookOf, redraw, type Drawing } from './drawing.ts';
import { cellAt } from './layout.ts';

/** What a board needs of a session to follow its moves. */
export interface Followed {
  subscribe(listener: () => void): () => void;
  getSnapshot(): { view: MinesweeperView };
}

function rowsOf(drawing: Drawing, elements: HTMLElement[]): ReactElement[] {
  const { grid } = drawing;
  return Array.from({ length: grid.rows }, (_, row) => (
    <div key={row} role="row" className="parlour-ms-row">
      {Array.from({ length: grid.columns }, (_, column) => {
        const cell = cellAt(grid, row, column);
        const { text, tabIndex, attributes } = lookOf(drawing, cell);
        return (
          <div
            key={column}
            ref={(element) => void (element && (elements[cell] = element))}
            role="gridcell"
            className="parlour-ms-cell"
            tabIndex={tabIndex}
            data-cell={cell}
            {...attributes}
          >
            {text}
          </div>
        );
      })}
    </div>
  ));
}

/**
 * A board's rows. React makes them once, on a server too, and `redraw` keeps them true from then
 * on: a render for each tap would cost several times what the move and its painting do. Give it
 * another `key` for another grid.
 */
export function Cells({ drawing, follow }: { drawing: Drawing; follow?: Followed }): ReactElement {
  const [{ rows, elements }] = useState(() => {
    const made: HTMLElement[] = [];
    return { rows: rowsOf(drawing, made), elements: made };
  });
  const drawn = useRef(drawing);
  useBeforePaint(() => {
    function draw(next: Drawing): void {
      redraw(elements, drawn.current, next);
      drawn.current = next;
    }
    draw(drawing);
    return follow?.subscribe(() => {
      const { view } = follow.getSnapshot();
      // A board of another size comes with a render.
      if (view.width === drawing.view.width && view.height === drawing.view.height) {
        draw({ ...drawing, view });
      }
    });
  });
  return <>{rows}</>;
}
