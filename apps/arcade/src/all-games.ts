import { loadGames } from './games.ts';

/** Every entry, for the build and the stories. */
export const allGames = await loadGames();
