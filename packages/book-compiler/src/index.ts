export type { BookReport } from './build-book.ts';
export type { Message } from './fault.ts';
export { buildLibrary } from './build-library.ts';
export type { BuildOptions, BuildProgress, BuildReport } from './build-library.ts';
export { makeDraftPicture } from './resolve/draft-pictures.ts';
