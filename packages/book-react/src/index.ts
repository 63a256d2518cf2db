export { Book } from './reader/book.tsx';
export type { BookProps } from './reader/book.tsx';
export { Library } from './library/library.tsx';
export type { LibraryProps } from './library/library.tsx';
export type { OfflineCopy } from './overlays/offline-copy.tsx';
export type { ReadingProgress } from './reader/progress.ts';
export type { GameEntry, GameStorage, Theme } from '@parlour/react';
