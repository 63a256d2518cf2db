import type { Address } from './address.ts';
import type { Book } from './book.ts';
import { tabBeside, wholeOf, type Reach } from './reach.ts';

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

/** For each picture in reach, how far along the reader's way its chapter lies. */
function stagesOf(book: Book, { tabs, pictures }: Reach): number[] {
  const stages = new Map(tabs.map((tab, stage) => [tab, stage]));
  return pictures.map((picture) => stages.get(book.pictures[picture]?.chapter ?? 0) ?? 0);
}

function turn(book: Book, reading: Reading, by: 1 | -1, reach: Reach): Reading {
  if (reading.overlay !== 'slideshow') {
    const chapter = tabBeside(reach, reading.address.chapter, by);
    return chapter === undefined ? reading : openAt({ chapter });
  }
  const stages = stagesOf(book, reach);
  const from = stages[reach.pictures.indexOf(reading.picture)] ?? 0;
  const nearest = stages.filter((stage) => (stage - from) * by > 0).at(by > 0 ? 0 : -1);
  return show(book, reading, reach.pictures[stages.indexOf(nearest ?? -1)] ?? -1);
}

function toggle(book: Book, reading: Reading, overlay: Overlay, reach: Reach): Reading {
  if (reading.overlay === overlay) {
    return closed(reading);
  }
  if (overlay !== 'slideshow') {
    return overlay === 'poem' && !book.poem ? reading : { ...closed(reading), overlay };
  }
  const here = reach.tabs.indexOf(reading.address.chapter);
  const first =
    reach.pictures[
      Math.max(
        0,
        stagesOf(book, reach).findIndex((stage) => stage >= here),
      )
    ];
  return first === undefined ? reading : { ...show(book, reading, first), isCycling: true };
}

/** A step that cannot be taken gives back the same object. */
export function takeStep(book: Book, reading: Reading, step: Step, reach = wholeOf(book)): Reading {
  const isSliding = reading.overlay === 'slideshow' && !reading.isFighting;
  const { pictures } = reach;
  switch (step.type) {
    case 'go':
      return reach.tabs.includes(step.address.chapter) ? openAt(step.address) : reading;
    case 'turn':
      return reading.isFighting ? reading : turn(book, reading, step.by, reach);
    case 'toggle':
      return toggle(book, reading, step.overlay, reach);
    case 'close':
      return reading.overlay ? closed(reading) : reading;
    case 'show':
      return reading.isFighting || !pictures.includes(step.picture)
        ? reading
        : show(book, reading, step.picture);
    case 'slide':
      return isSliding
        ? show(
            book,
            reading,
            pictures.at((pictures.indexOf(reading.picture) + step.by) % pictures.length) ?? -1,
          )
        : reading;
    case 'cycle':
      return isSliding ? { ...reading, isCycling: step.on } : reading;
    case 'fight':
      return reading.overlay === 'slideshow' && book.pictures[reading.picture]?.enemy
        ? { ...reading, isFighting: step.on, isCycling: false }
        : reading;
  }
}
