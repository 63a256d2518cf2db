import { Boundary, later, ParlourProvider, Surface } from '@parlour/react';
import { useEffect, type ReactElement } from 'react';
import { Redirect, Route, Router, Switch } from 'wouter';
import { base } from './base.ts';
import { GamePage } from './game-page.tsx';
import { games } from './games.ts';
import { usePreferences } from './preferences.ts';

const Lobby = later(async () => (await import('./lobby.tsx')).Lobby);
const NotFound = later(async () => (await import('./not-found.tsx')).NotFound);
const RoomPage = later(async () => (await import('./room-page.tsx')).RoomPage);
const Settings = later(async () => (await import('./settings.tsx')).Settings);

export function App(): ReactElement {
  const [{ language, theme }] = usePreferences();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return (
    <ParlourProvider locale={language} theme={theme}>
      <Surface ownsPage className="arcade">
        <Boundary>
          <Router base={decodeURI(base)}>
            <Switch>
              <Route path="/">
                <Lobby games={games} />
              </Route>
              {games.map((entry) => (
                <Route key={entry.id} path={`/arcade/${entry.id}`}>
                  <GamePage key={entry.id} entry={entry} />
                </Route>
              ))}
              <Route path="/room/:code?">
                {({ code }) => <RoomPage games={games} code={code ?? null} />}
              </Route>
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
