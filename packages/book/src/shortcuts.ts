import type { Book } from './book.ts';
import type { Reach } from './reach.ts';
import { takeStep, type Overlay, type Reading, type Step } from './reading.ts';

/** A key pressed without Ctrl, Alt or Meta. */
export interface KeyPress {
  /** As `KeyboardEvent.key`. */
  key: string;
  shift: boolean;
  /** `text` is the chapter, the slideshow's picture or the poem. A `slider` keeps its arrows. */
  focus: 'text' | 'control' | 'slider' | 'field';
}

export type Shortcut = Step | { type: 'song' } | { type: 'to-controls' };

const OVERLAYS = new Map<string, Overlay>([
  ['s', 'slideshow'],
  ['o', 'poem'],
  ['c', 'chapters'],
  ['/', 'search'],
  ['?', 'shortcuts'],
]);

/** The keys that any dialog or gallery has, which stay when shortcuts are turned off. */
function basic({ overlay }: Reading, { key, focus }: KeyPress): Shortcut | null {
  if (key === 'Escape' && overlay) {
    return { type: 'close' };
  }
  if (focus === 'text' && key === (overlay === 'slideshow' ? 'ArrowDown' : 'Escape')) {
    return { type: 'to-controls' };
  }
  if ((key === 'ArrowLeft' || key === 'ArrowRight') && (focus === 'text' || focus === 'control')) {
    return { type: 'slide', by: key === 'ArrowLeft' ? -1 : 1 };
  }
  return null;
}

function optional({ overlay, isCycling }: Reading, press: KeyPress): Shortcut | null {
  const key = press.key.toLowerCase();
  const isOnText = press.focus === 'text';
  const opens = OVERLAYS.get(key);
  if (press.focus === 'field') {
    return null;
  }
  if (key === 'tab' && isOnText && (overlay === null || overlay === 'slideshow')) {
    return { type: 'turn', by: press.shift ? -1 : 1 };
  }
  if (key === ' ' && (isOnText || press.focus === 'slider')) {
    return overlay === 'poem' ? { type: 'song' } : { type: 'cycle', on: !isCycling };
  }
  if (key === 'p' || key === 'b') {
    return key === 'p' ? { type: 'song' } : { type: 'fight', on: true };
  }
  return opens ? { type: 'toggle', overlay: opens } : null;
}

/** What a key does, or `null` if it would do nothing and so belongs to the browser. */
export function shortcutFor(
  book: Book,
  reading: Reading,
  press: KeyPress,
  areOn = true,
  reach?: Reach,
): Shortcut | null {
  const shortcut = basic(reading, press) ?? (areOn ? optional(reading, press) : null);
  if (!shortcut || reading.isFighting) {
    return null;
  }
  if (shortcut.type === 'song' || shortcut.type === 'to-controls') {
    return shortcut.type === 'song' && !book.song ? null : shortcut;
  }
  return takeStep(book, reading, shortcut, reach) === reading ? null : shortcut;
}
