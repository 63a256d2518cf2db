export { Book } from './book.tsx';
export type { BookProps } from './book.tsx';
export { Library } from './library.tsx';
export type { LibraryProps } from './library.tsx';
export type { OfflineCopy } from './offline-copy.tsx';
