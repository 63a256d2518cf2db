import { Boundary, later, ParlourProvider, Surface } from '@parlour/react';
import { useEffect, type ReactElement } from 'react';
import { Redirect, Route, Router, Switch } from 'wouter';
import { base } from './base.ts';
import { GamePage } from './game-page.tsx';
import { games, loadGames } from './games.ts';
import { usePreferences } from './preferences.ts';
import { GUIDE_ROUTE } from './routes.ts';

const GuidePage = later(async () => (await import('./guide-page.tsx')).GuidePage);
const Lobby = later(async () => {
  const [{ Lobby }, entries] = await Promise.all([import('./lobby/lobby.tsx'), loadGames()]);
  return () => <Lobby games={entries} />;
});
const NotFound = later(async () => (await import('./not-found.tsx')).NotFound);
const RoomPage = later<{ code: string | null }>(async () => {
  const [{ RoomPage }, entries] = await Promise.all([import('./room-page.tsx'), loadGames()]);
  return ({ code }) => <RoomPage games={entries} code={code} />;
});
const Settings = later(async () => (await import('./settings.tsx')).Settings);

const GAME_PAGES = Object.entries(games).map(([id, load]) => ({
  id,
  Game: later(async () => {
    const entry = await load();
    return () => <GamePage entry={entry} />;
  }),
}));

export function App(): ReactElement {
  const [{ language, theme }] = usePreferences();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return (
    <ParlourProvider ownsHistory locale={language} theme={theme}>
      <Surface ownsPage className="arcade">
        <Boundary>
          <Router base={decodeURI(base)}>
            <Switch>
              <Route path="/">
                <Lobby />
              </Route>
              {GAME_PAGES.map(({ id, Game }) => (
                <Route key={id} path={`/arcade/${id}`}>
                  <Game />
                </Route>
              ))}
              <Route path={`/${GUIDE_ROUTE}`}>
                <GuidePage />
              </Route>
              <Route path="/room/:code?">{({ code }) => <RoomPage code={code ?? null} />}</Route>
              <Route path="/games/matching">
                <Redirect to={`/arcade/memory-pairs${location.search}`} replace />
              </Route>
              <Route path="/settings">
                <Settings />
              </Route>
              <Route path={/^\/(arcade\/?|index\.html)$/}>
                <Redirect to="/" replace />
              </Route>
              <Route>
                <NotFound />
              </Route>
            </Switch>
          </Router>
        </Boundary>
      </Surface>
    </ParlourProvider>
  );
}
