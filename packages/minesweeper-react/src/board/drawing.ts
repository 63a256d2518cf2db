import type { MinesweeperView } from '@parlour/minesweeper';
import type { NameCell } from './cell-names.ts';
import { placeOf, type Grid } from './layout.ts';
import type { CellNote } from './note.ts';

/** Everything that decides how the cells look. */
export interface Drawing {
  view: MinesweeperView;
  grid: Grid;
  name: NameCell;
  /** The cell with the tab stop. */
  cursor: number;
  marked: number | null;
  notes?: readonly (CellNote | undefined)[];
}

export const startOf = ({ start, endedAt }: MinesweeperView): number | null =>
  endedAt === null ? start : null;

/** Only the newest flag drops, or a resumed board would open under a hail of them. */
const droppedIn = ({ cells, lastCell }: MinesweeperView): number | null =>
  cells[lastCell ?? -1] === 'flagged' ? lastCell : null;

interface Look {
  text: string;
  tabIndex: number;
  attributes: Record<string, string | undefined>;
}

export function lookOf({ view, grid, name, cursor, marked, notes }: Drawing, cell: number): Look {
  const state = view.cells[cell] ?? 'covered';
  const shown = state === 'covered' && cell === startOf(view) ? 'start' : state;
  const note = notes?.[cell];
  const isQuestioned = view.questions?.includes(cell);
  const written = note ? (note.text ?? '') : isQuestioned ? '?' : '';
  return {
    text: typeof shown === 'number' && shown > 0 ? String(shown) : written,
    tabIndex: cell === cursor ? 0 : -1,
    attributes: {
      'aria-label':
        name(...placeOf(grid, cell), isQuestioned ? 'question' : shown) +
        (note ? `, ${note.label}` : ''),
      'data-state': String(shown),
      'data-question': isQuestioned ? '' : undefined,
      'data-note': note?.mark,
      'data-marked': cell === marked ? '' : undefined,
      'data-dropped': cell === droppedIn(view) ? '' : undefined,
    },
  };
}

function restyle(element: HTMLElement, before: Look, after: Look): void {
  for (const [attribute, value] of Object.entries(after.attributes)) {
    if (value === before.attributes[attribute]) {
      continue;
    }
    if (value === undefined) {
      element.removeAttribute(attribute);
    } else {
      element.setAttribute(attribute, value);
    }
  }
  if (after.tabIndex !== before.tabIndex) {
    element.tabIndex = after.tabIndex;
  }
  if (after.text !== before.text) {
    element.textContent = after.text;
  }
}

const singledOut = ({ view, cursor, marked }: Drawing): (number | null)[] => [
  cursor,
  marked,
  startOf(view),
  droppedIn(view),
];

/** Brings the cells' elements, listed by cell, from one drawing to the next. It touches no others. */
export function redraw(elements: HTMLElement[], before: Drawing, after: Drawing): void {
  const wasSingled = singledOut(before);
  const moved = singledOut(after).flatMap((cell, at) =>
    cell === wasSingled[at] ? [] : [cell, wasSingled[at]],
  );
  const changed = new Set([
    ...moved,
    ...(before.view.questions ?? []),
    ...(after.view.questions ?? []),
  ]);
  elements.forEach((element, cell) => {
    if (
      before.view.cells[cell] !== after.view.cells[cell] ||
      before.notes?.[cell] !== after.notes?.[cell] ||
      before.name !== after.name ||
      changed.has(cell)
    ) {
      restyle(element, lookOf(before, cell), lookOf(after, cell));
    }
  });
}
