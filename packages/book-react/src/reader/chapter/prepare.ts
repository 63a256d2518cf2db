import type { Book } from '@parlour/book';
import type { useText } from '../../text.ts';
import type { Edition } from '../../loading/edition.ts';
import { holdPicture } from './held-pictures.ts';

const each = (root: ParentNode, selector: string): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>(selector),
];

/** A chapter's elements, ready for a page at any address. Nothing loads until they are in it. */
export function prepareChapter(
  html: string,
  { book, folder }: Edition,
  id: string,
): DocumentFragment {
  const { content } = Object.assign(document.createElement('template'), { innerHTML: html });
  // A story line's words are for paper. The story's own screens take their place.
  for (const line of book.story ? each(content, '[data-line]') : []) {
    if (line.dataset.embed !== undefined) {
      line.replaceChildren();
    } else {
      const slot = document.createElement('div');
      slot.dataset.line = line.dataset.line;
      line.replaceWith(slot);
    }
  }
  [...content.children].forEach((block, at) => block.setAttribute('data-at', String(at)));
  for (const block of each(content, '[data-at]:not([data-embed], [dir])')) {
    block.dir = book.dir ?? 'auto';
  }
  for (const media of each(content, '[src]')) {
    media.setAttribute('src', new URL(media.getAttribute('src') ?? '', folder).href);
  }
  for (const picture of each(content, '[srcset]')) {
    holdPicture(picture, folder);
  }
  for (const link of each(content, 'a[href^="#chapter="]')) {
    link.setAttribute('href', `${folder}index.html${link.getAttribute('href')}`);
    link.dataset.inner = '';
  }
  for (const note of each(content, 'aside[data-note]')) {
    note.id = `${id}-${note.dataset.note}`;
    note.hidden = true;
  }
  for (const marker of each(content, 'a[data-note]')) {
    marker.setAttribute('aria-controls', `${id}-${marker.dataset.note}`);
    marker.setAttribute('aria-expanded', 'false');
  }
  for (const picture of each(content, '[data-picture]')) {
    picture.setAttribute('role', 'button');
    picture.tabIndex = 0;
    picture.style.setProperty('--pl-ratio', picture.style.aspectRatio);
  }
  return content;
}

/** Names the pictures and note markers in the language of the controls. */
export function labelControls(blocks: Element[], book: Book, t: ReturnType<typeof useText>): void {
  for (const marker of blocks.flatMap((block) => each(block, 'a[data-note]'))) {
    marker.setAttribute('aria-label', t('note', { number: marker.dataset.note ?? '' }));
  }
  for (const picture of blocks.flatMap((block) => each(block, '[data-picture]'))) {
    const number = Number(picture.dataset.picture);
    const { alt, enemy } = book.pictures[number] ?? {};
    const parts = [t('enlarge', { number: number + 1 }), enemy && t('foe'), alt];
    picture.setAttribute('aria-label', parts.filter(Boolean).join('. '));
    if (enemy) {
      picture.dataset.foe = t('foe');
    }
  }
}
