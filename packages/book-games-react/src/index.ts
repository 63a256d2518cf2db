export { BookGames } from './book-games.tsx';
export type { BookGamesProps } from './book-games.tsx';
