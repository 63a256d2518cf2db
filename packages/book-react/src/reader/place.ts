import type { Address } from '@parlour/book';
import { openNote } from './chapter/notes.ts';

/** A chapter on the screen, and whatever scrolls it. */
interface View {
  page: HTMLElement;
  scroller: Element;
  /** The height in the window at which text comes out from under the bar. */
  line(): number;
  foot(): number;
}

export function viewOf(page: HTMLElement, ownsPage: boolean): View {
  const inner = page.closest('.parlour-book-scroller') as Element;
  const bar = inner.querySelector('.parlour-book-bar') as Element;
  return {
    page,
    scroller: ownsPage ? document.documentElement : inner,
    line: () => bar.getBoundingClientRect().bottom + 9,
    foot: () => (ownsPage ? innerHeight : inner.getBoundingClientRect().bottom),
  };
}

export const blockAt = (page: Element, at: number): HTMLElement | null =>
  page.querySelector(`[data-at="${Math.floor(at)}"]`);

/** The block at the top of the view, with how much of it has gone by. `undefined` is the very top. */
export function placeIn({ page, line }: View): number | undefined {
  const blocks = page.querySelectorAll<HTMLElement>('[data-at]:not(aside)');
  const top = line();
  let [low, high] = [-1, blocks.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const isReached = (blocks[middle]?.getBoundingClientRect().top ?? 0) <= top + 1;
    [low, high] = isReached ? [middle, high] : [low, middle - 1];
  }
  const block = blocks[low];
  if (!block) {
    return undefined;
  }
  const box = block.getBoundingClientRect();
  const passed = Math.max(0, Math.min(0.999, (top - box.top) / (box.height || 1)));
  return Number((Number(block.dataset.at) + passed).toFixed(3));
}

/** Gives a function that says how far the text has since scrolled on. What loads above it does not count. */
export function travelFromHere(view: View): () => number {
  const at = placeIn(view);
  const landmark = (): Element => (at !== undefined && blockAt(view.page, at)) || view.page;
  const offset = (): number => landmark().getBoundingClientRect().top - view.line();
  const start = offset();
  return () => start - offset();
}

export function isInView(view: View, element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > view.line() && top < view.foot();
}

function distanceTo(view: View, { at, picture, find }: Address, found?: Range): number {
  const { page, scroller } = view;
  const [line, foot] = [view.line(), view.foot()];
  const target =
    picture === undefined
      ? at !== undefined && blockAt(page, at)
      : page.querySelector(`[data-picture="${picture}"]`);
  if (!target) {
    return -scroller.scrollTop;
  }
  openNote(page, target.closest('aside'));
  const shut = find ? found?.startContainer.parentElement?.closest('details') : undefined;
  if (shut) {
    shut.open = true;
  }
  const { top, bottom, height } = target.getBoundingClientRect();
  if (picture !== undefined) {
    const isInSight = Math.min(bottom, foot) - Math.max(top, line) >= Math.min(height, 80) - 1;
    return isInSight ? 0 : top - line - Math.max(0, (foot - line - height) / 2);
  }
  // A match far down a long paragraph would otherwise be out of sight.
  const word = find ? (found?.getBoundingClientRect().top ?? top) : top;
  return word - top > (foot - line) / 2
    ? word - line - (foot - line) / 3
    : top + height * ((at ?? 0) % 1) - line;
}

export function scrollTo(view: View, address: Address, found?: Range): void {
  view.scroller.scrollBy({ top: distanceTo(view, address, found), behavior: 'instant' });
}
