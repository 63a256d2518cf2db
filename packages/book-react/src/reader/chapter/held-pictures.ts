import { listen } from '@parlour/react';

const BLANK = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const WIDEST_AT_FIRST = 880;

/** Keeps a picture from loading until `releasePictures` lets it. */
export function holdPicture(picture: HTMLElement, folder: string): void {
  const sizes = picture.getAttribute('srcset')?.split(', ') ?? [];
  picture.dataset.held = sizes.map((size) => folder + size).join(', ');
  picture.setAttribute('srcset', BLANK);
}

/**
 * A browser fetches lazy pictures several screens ahead, which would be most of what opening a book
 * costs. So until the reader scrolls, only the pictures in sight load, and not in their largest size.
 */
export function releasePictures(text: Element): () => void {
  const held = [...text.querySelectorAll('[data-held]')];
  function release(picture: Element, widest = Infinity): void {
    const sizes = picture.getAttribute('data-held')?.split(', ') ?? [];
    const fit = sizes.filter(
      (size, at) => at === 0 || parseInt(size.split(' ')[1] ?? '') <= widest,
    );
    picture.setAttribute('srcset', fit.join(', '));
  }
  const observer = new IntersectionObserver((entries) =>
    entries
      .filter(({ isIntersecting }) => isIntersecting)
      .forEach(({ target }) => release(target, WIDEST_AT_FIRST)),
  );
  function releaseAll(): void {
    observer.disconnect();
    held.splice(0).forEach((picture) => release(picture));
  }
  held.forEach((picture) => observer.observe(picture));
  const scroll = ({ target }: Event): void => {
    if (target === document || (target instanceof Node && target.contains(text))) {
      releaseAll();
    }
  };
  const stops = [
    listen(window, { scroll, beforeprint: releaseAll }, { capture: true }),
    // A scroll inside a shadow root is not heard outside it.
    listen(text.getRootNode(), { scroll }, { capture: true }),
  ];
  return () => {
    observer.disconnect();
    stops.forEach((stop) => stop());
  };
}
