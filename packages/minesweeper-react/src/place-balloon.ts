/** What the balloon needs next to the window. */
const BESIDE_WIDTH = 310;
/** In order of preference. `top` hides the header too. */
const SIDES = ['end', 'start', 'top'];

const overlap = (a: DOMRect, b: DOMRect, by = 0): boolean =>
  a.left - by < b.right && b.left < a.right + by && a.top - by < b.bottom && b.top < a.bottom + by;

/** Hiding the first cell is worst, and hiding only a cell's neighbours is least bad. */
function harm(cell: DOMRect, balloon: DOMRect, isFirst: boolean): number {
  if (overlap(cell, balloon)) {
    return isFirst ? 50 : 5;
  }
  return Number(overlap(cell, balloon, cell.width / 2));
}

/** Brings cells into sight on a board that pans, and puts the balloon where it hides least. */
export function placeBalloon(balloon: HTMLElement, inSight: number[]): void {
  const window = balloon.closest('.parlour-ms-window') as HTMLElement;
  const port = window.querySelector('.parlour-ms-port') as HTMLElement;
  const cells = inSight.flatMap((cell) => port.querySelector(`[data-cell="${cell}"]`) ?? []);
  const field = port.getBoundingClientRect();
  const first = cells[0]?.getBoundingClientRect();
  if (first) {
    port.scrollBy(first.x - field.x - field.width / 2, first.y - field.y - field.height / 4);
  }
  if ((window.parentElement?.clientWidth ?? 0) - window.clientWidth > 2 * BESIDE_WIDTH) {
    balloon.dataset.side = 'beside';
    return;
  }
  const boxes = cells.map((cell) => cell.getBoundingClientRect());
  const hidden = SIDES.map((side) => {
    balloon.dataset.side = side;
    const own = balloon.getBoundingClientRect();
    return boxes.reduce((sum, box, at) => sum + harm(box, own, at === 0), 0);
  });
  balloon.dataset.side = SIDES[hidden.indexOf(Math.min(...hidden))];
}
