const markersOf = (page: Element, note: HTMLElement): NodeListOf<Element> =>
  page.querySelectorAll(`a[data-note="${Number(note.dataset.note)}"]`);

function show(page: Element, note: HTMLElement, isShown: boolean, marker?: Element): void {
  const markers = markersOf(page, note);
  const block = (marker ?? markers[0])?.closest('[data-at]');
  if (isShown && block && block !== note) {
    block.after(note);
  }
  note.hidden = !isShown;
  markers.forEach((each) => each.setAttribute('aria-expanded', String(isShown)));
}

/** Brings a note up under the paragraph that cites it. */
export function openNote(page: Element, note: HTMLElement | null): void {
  if (note?.hidden) {
    show(page, note, true);
  }
}

export function toggleNote(page: Element, marker: HTMLElement): void {
  const note = page.querySelector<HTMLElement>(`aside[data-note="${Number(marker.dataset.note)}"]`);
  if (note) {
    show(page, note, Boolean(note.hidden), marker);
  }
  if (note && !note.hidden) {
    note.scrollIntoView({ block: 'nearest' });
  }
}
