import type { Address } from './address.ts';
import { tabCount, type Book } from './book.ts';

export type Overlay = 'slideshow' | 'poem' | 'chapters' | 'search' | 'settings' | 'shortcuts';

export interface Reading {
  /** A new object for each move, even to the same spot. */
  address: Address;
  overlay: Overlay | null;
  /** The slideshow's picture. */
  picture: number;
  /** Whether the slideshow moves on by itself. */
  isCycling: boolean;
  isFighting: boolean;
}

export type Step =
  | { type: 'go'; address: Address }
  /** To a neighbouring tab or, in the slideshow, to the nearest chapter that has a picture. */
  | { type: 'turn'; by: 1 | -1 }
  | { type: 'toggle'; overlay: Overlay }
  | { type: 'close' }
  | { type: 'show'; picture: number }
  | { type: 'slide'; by: 1 | -1 }
  | { type: 'cycle'; on: boolean }
  | { type: 'fight'; on: boolean };

export const openAt = (address: Address): Reading => ({
  address,
  overlay: null,
  picture: 0,
  isCycling: false,
  isFighting: false,
});

/** The text follows along behind the picture. Merely opening one leaves the reader's place alone. */
function show(book: Book, reading: Reading, picture: number): Reading {
  const chapter = book.pictures[picture]?.chapter;
  if (chapter === undefined) {
    return reading;
  }
  const address = reading.overlay === 'slideshow' ? { chapter, picture } : reading.address;
  return { ...reading, overlay: 'slideshow', picture, address };
}

const closed = (reading: Reading): Reading => openAt(reading.address);

function turn(book: Book, reading: Reading, by: 1 | -1): Reading {
  if (reading.overlay !== 'slideshow') {
    const chapter = reading.address.chapter + by;
    return chapter >= 0 && chapter < tabCount(book) ? openAt({ chapter }) : reading;
  }
  const chapters = book.pictures.map(({ chapter }) => chapter);
  const from = chapters[reading.picture] ?? 0;
  const nearest = chapters.filter((chapter) => (chapter - from) * by > 0).at(by > 0 ? 0 : -1);
  return nearest === undefined ? reading : show(book, reading, chapters.indexOf(nearest));
}

function toggle(book: Book, reading: Reading, overlay: Overlay): Reading {
  if (reading.overlay === overlay) {
    return closed(reading);
  }
  if (overlay !== 'slideshow') {
    return overlay === 'poem' && !book.poem ? reading : { ...closed(reading), overlay };
  }
  const ahead = book.pictures.findIndex(({ chapter }) => chapter >= reading.address.chapter);
  return book.pictures.length === 0
    ? reading
    : { ...show(book, reading, Math.max(ahead, 0)), isCycling: true };
}

/** A step that cannot be taken gives back the same object. */
export function takeStep(book: Book, reading: Reading, step: Step): Reading {
  const isSliding = reading.overlay === 'slideshow' && !reading.isFighting;
  const { length } = book.pictures;
  switch (step.type) {
    case 'go':
      return step.address.chapter >= 0 && step.address.chapter < tabCount(book)
        ? openAt(step.address)
        : reading;
    case 'turn':
      return reading.isFighting ? reading : turn(book, reading, step.by);
    case 'toggle':
      return toggle(book, reading, step.overlay);
    case 'close':
      return reading.overlay ? closed(reading) : reading;
    case 'show':
      return reading.isFighting ? reading : show(book, reading, step.picture);
    case 'slide':
      return isSliding
        ? show(book, reading, (reading.picture + step.by + length) % length)
        : reading;
    case 'cycle':
      return isSliding ? { ...reading, isCycling: step.on } : reading;
    case 'fight':
      return reading.overlay === 'slideshow' && book.pictures[reading.picture]?.enemy
        ? { ...reading, isFighting: step.on, isCycling: false }
        : reading;
  }
}
