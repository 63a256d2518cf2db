export { decodeLeniently, formatAddress, parseAddress } from './address.ts';
export type { Address } from './address.ts';
export { encodePath, FORMAT, parseBook, percentRead, tabCount } from './book.ts';
export type { Book, Chapter, Picture } from './book.ts';
export { FONT_NAME, variablesOf } from './look.ts';
export type { Look } from './look.ts';
export {
  authorOf,
  bookAfter,
  booksOn,
  booksTagged,
  parseManifest,
  tagsOn,
  tilesDescribedBy,
  trailTo,
  UNKNOWN_AUTHOR,
} from './manifest.ts';
export type { Meta, Shelf, ShelvedBook } from './manifest.ts';
export {
  bookmarkAt,
  booksBegun,
  folderOf,
  parseProgress,
  parseVolume,
  tabOf,
  withBookmark,
} from './progress.ts';
export type { Bookmark, Progress } from './progress.ts';
export { tabBeside, wholeOf } from './reach.ts';
export type { Reach } from './reach.ts';
export { openAt, takeStep } from './reading.ts';
export type { Overlay, Reading, Step } from './reading.ts';
export { shortcutFor } from './shortcuts.ts';
export type { KeyPress, Shortcut } from './shortcuts.ts';
export { findWords } from './words.ts';
