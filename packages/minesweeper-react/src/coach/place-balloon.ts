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

/** Fits the board into the room above the balloon, or before it if that is more. */
function shrinkBoard(port: HTMLElement, balloon: DOMRect, showsWhole: boolean): void {
  const field = port.getBoundingClientRect();
  const { width, height } = showsWhole
    ? { width: port.scrollWidth, height: port.scrollHeight }
    : field;
  const fitting = (across: number, down: number): { scale: number; left: number } => {
    const scale = Math.min(across / width, down / height);
    return { scale, left: (across - scale * width) / 2 };
  };
  const above = fitting(field.width, balloon.top - GAP - field.top);
  const before = fitting(Math.min(balloon.left - GAP - field.left, field.width), field.height);
  const { scale, left } = above.scale > before.scale ? above : before;
  port.style.transform = `translateX(${left}px) scale(${scale})`;
  port.style.overflow = showsWhole ? 'visible' : '';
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
  const restore = (): void => void Object.assign(port.style, { transform: '', overflow: '' });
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
  const field = port.getBoundingClientRect();
  const areFarApart = boxes.some((box) => !overlap(box, field, 1 - box.width));
  const shrinks = mayShrinkBoard && (least > 0 || areFarApart);
  balloon.dataset.side = SIDES[shrinks ? 0 : hidden.indexOf(least)];
  if (shrinks) {
    shrinkBoard(port, balloon.getBoundingClientRect(), areFarApart);
  }
  return restore;
}
