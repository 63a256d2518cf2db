// Each route's page, which loads when it is first shown.
import { later } from '@parlour/react';
import { useEffect, type ComponentType, type ReactElement } from 'react';
import { firstScreen } from './first-screen.ts';
import { GamePage, playing } from './game-page.tsx';
import { games, loadGames } from './games.ts';

type Later<Props> = ComponentType<Props> & { preload(): Promise<void> };

const all: Later<never>[] = [];

/** For the build, which draws each page in one pass. */
export const loadPages = (): Promise<unknown> => Promise.all(all.map((each) => each.preload()));

function page<Props extends object>(load: () => Promise<ComponentType<Props>>): Later<Props> {
  const Page = later<Props>(async () => {
    const Loaded = await load();
    return function Arrived(props): ReactElement {
      useEffect(() => firstScreen()?.remove(), []);
      return <Loaded {...props} />;
    };
  });
  all.push(Page as Later<never>);
  return Page;
}

export const Lobby = page(async () => {
  const [{ Lobby }, entries] = await Promise.all([import('./lobby/lobby.tsx'), loadGames()]);
  // The tiles arrive whole. One whose picture fails goes without.
  await Promise.allSettled(entries.map(({ manifest }) => manifest.Illustration.preload?.()));
  return () => <Lobby games={entries} />;
});

export const GAME_PAGES = Object.entries(games).map(([id, load]) => ({
  id,
  Game: page(async () => {
    const entry = await load();
    const Game = playing(entry);
    // From the lobby the bar shows at once. A first screen has the game too, and stays until that is here.
    if (import.meta.env.SSR || firstScreen()) {
      await Game.preload().catch(() => {});
    }
    return () => <GamePage entry={entry} Game={Game} />;
  }),
}));

export const RoomPage = page<{ code: string | null }>(async () => {
  const [{ RoomPage }, entries] = await Promise.all([import('./room-page.tsx'), loadGames()]);
  return ({ code }) => <RoomPage games={entries} code={code} />;
});

export const GuidePage = page(async () => {
  const { GuidePage, preloadPlayingGuide } = await import('./guide-page.tsx');
  await preloadPlayingGuide();
  return GuidePage;
});

export const NotFound = page(async () => (await import('./not-found.tsx')).NotFound);
export const Settings = page(async () => (await import('./settings/settings.tsx')).Settings);
