// A server component: only the packages' own "use client" makes the games interactive.
import { everyGame } from './every-game.js';

export default function Page() {
  return everyGame();
}
