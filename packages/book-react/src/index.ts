export { Book } from './reader/book.tsx';
export type { BookProps } from './reader/book.tsx';
export { Library } from './library/library.tsx';
export type { LibraryProps } from './library/library.tsx';
export type { OfflineCopy } from './overlays/offline-copy.tsx';
