/** What the balloon needs next to the window. */
const BESIDE_WIDTH = 310;
/** In order of preference. `top` hides the header too. */
const SIDES = ['end', 'start', 'top'];

/** Between the balloon and a board that has shrunk for it. */
const GAP = 4;

const overlap = (a: DOMRect, b: DOMRect, by = 0): boolean =>
  a.left - by < b.right && b.left < a.right + by && a.top - by < b.bottom && b.top < a.bottom + by;

/** Hiding the first cell is worst, and hiding only a cell's neighbours is least bad. */
function harm(cell: DOMRect, balloon: DOMRect, isFirst: boolean): number {
  if (overlap(cell, balloon)) {
    return isFirst ? 50 : 5;
  }
  return Number(overlap(cell, balloon, cell.width / 2));
}

/** On a board that pans, scrolls to the middle of the cells, as far as the first stays in sight. */
function scrollTo(port: HTMLElement, cells: Element[]): void {
  const boxes = cells.map((cell) => cell.getBoundingClientRect());
  const field = port.getBoundingClientRect();
  function middle(along: 'x' | 'y', reach: number): number {
    const places = boxes.map((box) => box[along] + box.width / 2 - field[along]);
    const [first = 0] = places;
    const wanted = (Math.min(...places) + Math.max(...places)) / 2;
    return Math.min(Math.max(wanted, first - 0.4 * reach), first + 0.4 * reach) - reach / 2;
  }
  if (boxes.length > 0) {
    port.scrollBy?.(middle('x', field.width), middle('y', field.height));
  }
}

/** Shrinks the board into the room above the balloon, or before it if that is more. */
function shrinkBoard(port: HTMLElement, balloon: DOMRect): void {
  const field = port.getBoundingClientRect();
  const above = (balloon.top - GAP - field.top) / field.height;
  const before = (balloon.left - GAP - field.left) / field.width;
  port.style.transformOrigin = above > before ? 'top' : 'left';
  port.style.scale = String(Math.max(above, before));
}

/**
 * Brings cells into sight, and puts the balloon where it hides least. Gives a function that
 * restores the board's size.
 */
export function placeBalloon(
  balloon: HTMLElement,
  inSight: number[],
  mayShrinkBoard: boolean,
): () => void {
  const window = balloon.closest('.parlour-ms-window') as HTMLElement;
  const port = window.querySelector('.parlour-ms-port') as HTMLElement;
  const cells = inSight.flatMap((cell) => port.querySelector(`[data-cell="${cell}"]`) ?? []);
  const restore = (): void => void port.style.removeProperty('scale');
  scrollTo(port, cells);
  if ((window.parentElement?.clientWidth ?? 0) - window.clientWidth > 2 * BESIDE_WIDTH) {
    balloon.dataset.side = 'beside';
    return restore;
  }
  const boxes = cells.map((cell) => cell.getBoundingClientRect());
  const hidden = SIDES.map((side) => {
    balloon.dataset.side = side;
    const own = balloon.getBoundingClientRect();
    return boxes.reduce((sum, box, at) => sum + harm(box, own, at === 0), 0);
  });
  const least = Math.min(...hidden);
  const shrinks = mayShrinkBoard && least > 0;
  balloon.dataset.side = SIDES[shrinks ? 0 : hidden.indexOf(least)];
  if (shrinks) {
    shrinkBoard(port, balloon.getBoundingClientRect());
  }
  return restore;
}
