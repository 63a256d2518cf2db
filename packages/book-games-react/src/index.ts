export { BookGame } from './book-game.tsx';
export type { BookGameProps } from './book-game.tsx';
export { BookGames } from './book-games.tsx';
export type { BookGamesProps } from './book-games.tsx';
